import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit.core.records.arguments import question_from
from merit.text.attributions import without_attributions
from merit.text.claims import claims_made

FACT = "Solar panels last for 25 years"


def claims(answer, reference="Panels are sold here."):
    found = claims_made(question_from("has_unsupported_facts", answer, reference))
    return [(claim.text, *claim.new_links) for claim in found]


@pytest.mark.parametrize(
    "ending",
    [
        " (Source: panels.pdf, p. 12).",
        " (Okoro et al., 2019; Ames & Bo, 2020).",
        " ([Panel guide](https://sun.example/guide)).",
        ". (Sources: [Guide](https://sun.example/guide), FAQ)",
        " (see warranty.md).",
        " [1].\n\nSources:\n[1] panels.pdf\n[2] https://sun.example/2024",
        ".\n\n**References**\n\n- Panel care, section 4",
        ".\nSource: Warranty 2024",
    ],
)
def test_naming_a_source_asserts_nothing(ending):
    assert claims(FACT + ending) == [(f"{FACT}.",)]


@pytest.mark.parametrize(
    "text",
    [
        "The shop opened (March, 2021).",
        "Name: Kale\nSource: farms in Kent\nPrice: $3",
        "The manual (guide.pdf) has 40 pages.",
        "Bring these with you.\n\nDocuments:\n- a passport",
        "Sources:\n- wind\n- sun",
    ],
)
def test_what_only_looks_like_one_stays(text):
    assert without_attributions(text) == text


def test_what_follows_a_list_of_sources_is_still_read():
    answer = f"{FACT}.\n\nSources:\n- panels.pdf\n\nAsk about our 20% discount."
    assert claims(answer) == [(f"{FACT}.",), ("Ask about our 20% discount.",)]


@given(
    st.lists(st.sampled_from(["(", ")", "[", "]", "Source: ", "\n", "\r\n", ".", "a.pdf", "Lee, 2020", " "]))
)
def test_offsets_are_kept(pieces):
    text = "".join(pieces)
    assert len(without_attributions(text)) == len(text)


def test_a_comparison_has_a_product_in_each_column():
    table = "| | Mini | Maxi |\n|---|---|---|\n| Weight | 2 kg | 5 kg |"
    assert claims(table) == [("For Mini, the weight is 2 kg.",), ("For Maxi, the weight is 5 kg.",)]


@pytest.mark.parametrize(("path", "is_new"), [("v1/parcels?state=lost", False), ("v4/parcels", True)])
def test_an_example_in_code_may_supply_a_host_but_no_path(path, is_new):
    answer = f"It lists your parcels.\n\n```sh\ncurl https://api.post.example/{path}\n```"
    assert (len(claims(answer, "GET /v1/parcels lists parcels.")) == 2) is is_new
