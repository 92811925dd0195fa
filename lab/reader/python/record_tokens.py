"""Records what the reference tokeniser makes of SQuAD dev, as one checksum for each article.

python record_tokens.py VOCAB.TXT DEV-V1.1.JSON.GZ > core/reader/wordpiece/testdata/squad.txt
"""

import gzip
import json
import sys
import zlib

from tokenizers.implementations import BertWordPieceTokenizer


def main(vocabulary: str, squad: str) -> None:
    tokenizer = BertWordPieceTokenizer(vocabulary)
    with gzip.open(squad) as file:
        articles = json.load(file)["data"]
    for article in articles:
        texts = [text for p in article["paragraphs"] for text in [p["context"], *(qa["question"] for qa in p["qas"])]]
        pieces = [tokenizer.encode(text, add_special_tokens=False) for text in texts]
        listed = "".join(f"{i} {start} {end}\n" for p in pieces for i, (start, end) in zip(p.ids, p.offsets, strict=True))
        print(sum(len(p.ids) for p in pieces), zlib.crc32(listed.encode()))


if __name__ == "__main__":
    main(*sys.argv[1:])
