"""What editors and formatters do to a JSON file without changing what it says."""

import codecs
import json
import re
import unicodedata


def _reformatted(text, **options):
    decoder, values = json.JSONDecoder(), []
    while text := text.lstrip():
        value, end = decoder.raw_decode(text)
        values.append(json.dumps(value, **options))
        text = text[end:]
    return "\n".join(values).encode()


EDITORS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "cp1250": lambda text: text.encode("cp1250"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "spaces round lines": lambda text: text.replace("\n", " \n\t").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "lines joined": lambda text: text.replace("\n", " ").encode(),
    "a comment": lambda text: ("// ours\n" + text).encode(),
    "zeros at the end": lambda text: text.encode() + bytes(40_000),
    "separate accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "decimal points": lambda text: re.sub(r'(?<=":)( ?-?[0-9]+)', r"\1.0", text).encode(),
    "escaped letters": lambda text: _reformatted(text),
    "indented": lambda text: _reformatted(text, indent=4, ensure_ascii=False),
    "sorted keys": lambda text: _reformatted(text, indent="\t", sort_keys=True),
}
