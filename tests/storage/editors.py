"""What editors and formatters do to a JSON file without changing what it says."""

import json


def _reformatted(text, **options):
    return json.dumps(json.loads(text), **options).encode()


EDITORS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "spaces round lines": lambda text: text.replace("\n", " \n\t").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
}
FORMATTERS = {
    "lines joined": lambda text: text.replace("\n", " ").encode(),
    "escaped letters": lambda text: _reformatted(text),
    "indented": lambda text: _reformatted(text, indent=4, ensure_ascii=False),
    "sorted keys": lambda text: _reformatted(text, indent="\t", sort_keys=True),
}
