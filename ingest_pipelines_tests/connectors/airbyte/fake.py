"""An Airbyte connector that prints what `script.json` in its working folder says, and logs its calls in `calls.jsonl`.

The script has lines for each stream. A line is a message, text to print as it is, or `{"run": CODE}`.
"""

import json
import sys
from pathlib import Path

script, verb = json.loads(Path("script.json").read_text()), sys.argv[1]
given = {
    flag[2:]: json.loads(Path(file).read_text()) for flag, file in zip(sys.argv[2::2], sys.argv[3::2], strict=True)
}
with Path("calls.jsonl").open("a") as calls:
    print(json.dumps({"verb": verb} | given), file=calls)

lines = script.get(verb, [])
if verb == "read":
    lines = [line for entry in given["catalog"]["streams"] for line in lines[entry["stream"]["name"]]]
after = {item["stream"]["stream_descriptor"]["name"]: item["stream"]["stream_state"] for item in given.get("state", ())}
for line in lines:
    if isinstance(line, str):
        print(line)
    elif "run" in line:
        exec(line["run"])
    elif "record" not in line or line["record"]["data"].get("id", 1) > after.get(line["record"]["stream"], 0):
        print(json.dumps(line))
