"""How long a note of 17,000 characters takes against 50,000 rows, once they are loaded.

python -m tests.benchmarks.narrative

The note is those of set-4, one after another. The ledger is theirs, as one customer's, among made-up card payments.
"""

import random
import time
from datetime import timedelta
from decimal import Decimal

from tests.evaluation.narratives import SETS, UTC
from tests.support.indicators import BOOK
from tieout.domain.narrative import check_note
from tieout.intake.files import read_customers, read_rows
from tieout.verifier.offline import Verifier

ROWS, CHARACTERS = 50_000, 17_000


def scene_and_note():
    folders = sorted(next(each for each in SETS if each.name == "set-4").iterdir())
    customers = [next(iter(read_customers(folder / "customers.jsonl", UTC))) for folder in folders]
    account, chance, rows = customers[0].accounts[0], random.Random(1), []
    for folder, customer in zip(folders, customers, strict=True):
        for row in read_rows(folder / "ledger.csv"):
            ends = {end: account for end in ("sender", "receiver") if getattr(row, end) in customer.accounts}
            rows += [row._replace(**ends)] if len(ends) == 1 else []
    card = next(row for row in rows if row.channel == "card" and row.sender == account)
    for number in range(ROWS - len(rows)):
        shop, cents = chance.randrange(300), chance.randrange(100, 50_000)
        moment = card.timestamp + timedelta(minutes=chance.randrange(400_000))
        party = {"receiver": f"M-{shop}", "receiver_name": f"Shop {shop} Ltd"}
        rows.append(card._replace(id=f"X{number}", timestamp=moment, amount=Decimal(cents) / 100, **party))
    note = "\n\n".join((folder / "note.md").read_text("utf-8") for folder in folders)
    return Verifier(rows, customers[:1], UTC, BOOK).scene(account), (note * 2)[:CHARACTERS]


if __name__ == "__main__":
    scene, note = scene_and_note()
    start = time.process_time()
    sentences = check_note(note, scene)
    print(f"{len(sentences)} sentences against {len(scene.history):,} rows: {time.process_time() - start:.2f} s of CPU")
