"""How loading cases and adding records scale. Usage: python benchmarks/cases.py

Each load runs in a process of its own and is timed in CPU seconds, with imports left out. Memory is the
growth of the process's peak. The target is that ten times the rows take at most 12 times of either.
"""

import csv
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import openpyxl
import yaml

from merit import Metric

SIZES = (10_000, 100_000)
FORMATS = ("csv", "jsonl", "json", "yaml", "xlsx")
LOAD = """
import re, sys, time
from pathlib import Path
from merit import load_cases

def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1]) / 1024

load_cases(sys.argv[1], inputs="question", references="answer")
before, start = peak(), time.process_time()
load_cases(sys.argv[2], inputs="question", references="answer")
print(time.process_time() - start, peak() - before)
"""


def write(file, count):
    rows = [
        {
            "tags": "billing",
            "question": f"What does plan {n} cost?",
            "answer": f"Plan {n} costs ${n % 90} a month.",
        }
        for n in range(count)
    ]
    table = [list(rows[0]), *(list(row.values()) for row in rows)]
    if file.suffix == ".xlsx":
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in table:
            sheet.append(row)
        book.save(file)
        return file
    with file.open("w", newline="") as stream:
        if file.suffix == ".csv":
            csv.writer(stream).writerows(table)
        elif file.suffix == ".jsonl":
            stream.writelines(json.dumps(row) + "\n" for row in rows)
        elif file.suffix == ".json":
            json.dump(rows, stream)
        else:
            yaml.dump(rows, stream, Dumper=yaml.CSafeDumper)
    return file


def load(warm_up, file):
    printed = subprocess.run([sys.executable, "-c", LOAD, warm_up, file], capture_output=True, check=True)
    return tuple(map(float, printed.stdout.split()))


def loading(folder):
    print("format    10,000 rows       100,000 rows      time   memory")
    for suffix in sys.argv[1:] or FORMATS:
        warm_up, *files = (write(folder / f"{count}.{suffix}", count) for count in (2, *SIZES))
        rounds = [[load(warm_up, file) for file in files] for _ in range(2)]
        small, large = (min(each) for each in zip(*rounds, strict=True))
        cells = "   ".join(f"{seconds:5.2f} s {megabytes:4.0f} MB" for seconds, megabytes in (small, large))
        print(f"{suffix:6}  {cells}   {large[0] / small[0]:5.1f}x   {large[1] / small[1]:5.1f}x")


def adding():
    def seconds_a_record(metric, count=2_000):
        start = time.process_time()
        for _ in range(count):
            metric.add_record(0.5)
        return (time.process_time() - start) / count

    full = Metric()
    full.add_record([0.5] * 1_000_000)
    rounds = [(seconds_a_record(Metric()), seconds_a_record(full)) for _ in range(20)]
    first, later = (min(each) * 1e6 for each in zip(*rounds, strict=True))
    print(
        f"add_record: {first:.2f} us at first, {later:.2f} us after a million records ({later / first:.2f}x)"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        loading(Path(scratch))
    adding()
