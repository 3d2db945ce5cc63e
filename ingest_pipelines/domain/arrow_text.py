"""Cut and measure Arrow arrays of text through their bytes, which is much faster than regular expressions."""

from typing import Any

import numpy as np
import pyarrow as pa


def bytes_of(texts: Any) -> tuple[Any, Any]:
    """Return the bytes of all texts, and the offset of each text in them followed by the end of the last."""
    _, offsets, data = texts.buffers()
    bounds = np.frombuffer(offsets, np.int32, len(texts) + 1, 4 * texts.offset)
    return np.frombuffer(data or b"", np.uint8)[bounds[0] : bounds[-1]], bounds - bounds[0]


def from_bytes(data: Any, offsets: Any) -> Any:
    """Return the texts that lie between the offsets. This is the inverse of `bytes_of`, and checks no encoding."""
    buffers = [None, pa.py_buffer(offsets.astype(np.int32, copy=False)), pa.py_buffer(data)]
    return pa.Array.from_buffers(pa.string(), len(offsets) - 1, buffers)


class Spans:
    """Parts of one run of bytes, which are in order and do not overlap."""

    def __init__(self, data: Any, starts: Any, ends: Any) -> None:
        offsets = np.empty(2 * len(starts) + 1, np.int32)
        offsets[:-1:2], offsets[1::2], offsets[-1] = starts, ends, len(data)
        self._with_gaps = from_bytes(data, offsets)

    def texts(self, places: Any = None) -> Any:
        """Copy the spans at these places, or all of them, into an array."""
        places = np.arange(len(self._with_gaps) // 2) if places is None else places
        return self._with_gaps.take(from_numpy(2 * places))


def from_numpy(numbers: Any) -> Any:
    """Return an Arrow array of these integers or booleans."""
    if numbers.dtype == bool:
        kind, data = pa.bool_(), np.packbits(numbers, bitorder="little")
    else:
        kind, data = pa.int64(), np.ascontiguousarray(numbers, np.int64)
    return pa.Array.from_buffers(kind, len(numbers), [None, pa.py_buffer(data)])


def to_numpy(numbers: Any) -> Any:
    """Return a view of an Arrow array of numbers that has no nulls."""
    return np.from_dlpack(numbers)
