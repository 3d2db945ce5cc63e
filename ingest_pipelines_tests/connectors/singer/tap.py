"""A Singer tap that does what `script.json` in its working folder says, and notes what it was given in `given.json`.

A line of the script is a message, text to print as it is, or `{"run": CODE}`.
"""

import argparse
import json
import sys
from pathlib import Path

script = json.loads(Path("script.json").read_text())
parser = argparse.ArgumentParser()
for option in ("--config", "--catalog", "--state"):
    parser.add_argument(option, type=Path)
if script["discovery"] != "refused":
    parser.add_argument("--discover", action="store_true")
options = parser.parse_args()

if isinstance(script["discovery"], list) and options.discover:
    print(json.dumps({"streams": script["discovery"]}, indent=1))
    sys.exit()

given = {name: json.loads(file.read_text()) for name, file in vars(options).items() if isinstance(file, Path)}
modes = [oct(path.stat().st_mode)[-3:] for path in (options.config.parent, options.config)]
Path("given.json").write_text(json.dumps(given | {"file": str(options.config), "modes": modes}))
for line in script["lines"]:
    if isinstance(line, str):
        sys.stdout.write(line)
    elif "run" in line:
        exec(line["run"])
    elif "record" not in line or line["record"]["id"] >= given.get("state", {}).get("from", 0):
        print(json.dumps(line))
