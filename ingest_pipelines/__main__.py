"""The process of the `ingest` command."""

import gc
import sys


def main() -> int:
    # What importing creates lives as long as the process. Searching it for garbage, at the start and again on exit,
    # would take a third of a quick command's time.
    gc.disable()
    sys.modules["httpx._main"] = None  # type: ignore[assignment]  # its own command line, which it does without
    from ingest_pipelines import cli
    from ingest_pipelines.runtime.process_tuning import collect_garbage_seldom, use_system_allocator

    use_system_allocator()
    cli.app_for(*sys.argv[1:2])
    gc.freeze()
    collect_garbage_seldom()
    gc.enable()
    exit_code = cli.main()
    gc.freeze()
    return exit_code


if __name__ == "__main__":
    sys.exit(main())
