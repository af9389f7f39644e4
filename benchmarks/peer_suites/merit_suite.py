import asyncio
import os

import merit

COUNT, WAIT = int(os.environ["COUNT"]), float(os.environ["WAIT"])

if COUNT == 1:

    def merit_plain():
        assert "a".upper() == "A"

else:
    CASES = [
        merit.Case(id=f"c{n}", sut_input_values={"text": f"a{n}"}, references=f"A{n}") for n in range(COUNT)
    ]

    def upper(case):
        return case.sut_input_values["text"].upper()

    if WAIT:

        @merit.iter_cases(CASES)
        async def merit_waits(case):
            await asyncio.sleep(WAIT)
            assert upper(case) == case.references

    else:

        @merit.iter_cases(CASES)
        def merit_cases(case):
            assert upper(case) == case.references
