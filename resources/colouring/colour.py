"""Colours code with Pygments, many snippets to a process.

Standard input is a JSON list of [language, text]. A language is a file's name, or the word after
a Markdown fence. Standard output is a list with the colours of each: a letter for each byte of the
text, as core/kata/ColouredLines.h lists them, and the same line feeds.
"""

import json
import sys
from functools import cache

from pygments.lexer import Lexer
from pygments.lexers import TextLexer, get_lexer_by_name, get_lexer_for_filename
from pygments.token import Token
from pygments.util import ClassNotFound

LETTERS = [
    (Token.Comment.Preproc, "k"), (Token.Comment.PreprocFile, "l"), (Token.Comment, "c"),
    (Token.Keyword.Constant, "l"), (Token.Literal, "l"), (Token.Keyword, "k"),
    (Token.Operator.Word, "k"), (Token.Name.Tag, "k"), (Token.Name.Decorator, "k"),
    (Token.Generic.Inserted, "l"), (Token.Generic.Deleted, "k"),
]
# Pygments takes these for C and Prolog.
ENDINGS = [(".h", "cpp"), (".pl", "perl")]
# A snippet of PHP has no <?php. Pygments 2.14 misplaces the colours of code in Markdown.
OPTIONS = {"startinline": True, "handlecodeblocks": False}


@cache
def lexer_for(language: str) -> Lexer:
    language = next((name for ending, name in ENDINGS if language.endswith(ending)), language)
    for find in (get_lexer_by_name, get_lexer_for_filename):
        try:
            return find(language, **OPTIONS)
        except ClassNotFound:
            pass
    return TextLexer()


def colours_of(language: str, text: str) -> str:
    letters = [" "] * (len(text) + 1)
    for start, token, word in lexer_for(language).get_tokens_unprocessed(text + "\n"):
        letter = next((letter for kind, letter in LETTERS if token in kind), " ")
        if word in ("true", "false"):
            letter = "l"
        letters[start:start + len(word)] = letter * len(word)
    return "".join(char if char == "\n" else letter * len(char.encode())
                   for char, letter in zip(text, letters))


if __name__ == "__main__":
    json.dump([colours_of(*snippet) for snippet in json.load(sys.stdin.buffer)], sys.stdout)
