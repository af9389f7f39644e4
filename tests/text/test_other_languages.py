import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from merit.core.errors import BeyondJudgeError
from merit.core.records.arguments import question_from
from merit.judges.local.models.checkpoints import LARGE, MULTILINGUAL
from merit.judges.local.models.loading import Models
from merit.text.language import Languages, language_of, languages_of
from merit.text.quantities import find_quantities, respell
from merit.text.sentences import split_sentences
from merit.text.words import stem, words


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Oui, 60 jours.", "fr"),
        ("Sí.", "es"),
        ("30 Tage.", "de"),
        ("Não sei.", "pt"),
        ("はい。", "ja"),
        ("是的", "zh"),
        ("네.", "ko"),
        ("Usted tiene 30 días para devolverlo.", "es"),
        ("Palautus onnistuu 30 päivän kuluessa ostosta.", "fi"),
        *(
            (text, "en")
            for text in ["No.", "π", "5 μg", "Los Angeles", "Ja Morant", "Smith et al.", "SE", "$29"]
        ),
    ],
)
def test_a_short_text_has_a_language(text, code):
    assert language_of(text) == code


def test_a_text_that_shows_no_language_takes_that_of_the_question():
    question = question_from(
        "has_facts", "29,90 €", "The plan costs €29.90.", question="¿Cuánto cuesta el plan?"
    )
    assert languages_of(question) == Languages(actual="es", reference="en", question="es")


@pytest.mark.parametrize(
    ("language", "text", "english"),
    [
        ("de", "1.234,50 € oder 2,5 Mio. Euro", "€1,234.50 or €2.5 million"),
        ("de", "am 3. März 2025 um 14:30 Uhr", "on March 3, 2025 at 2:30 pm"),
        ("de", "04.03.2025, 1.234 Stück, zwei Wochen", "4 March 2025, 1,234 pieces, 14 days"),
        ("de", "in 3 bis 5 Werktagen", "in 3-5 business days"),
        ("fr", "1 234,50 € le 1er mars à 14h30, sous 24 h", "€1234.50 on 1 March at 14:30, in 24 hours"),
        ("es", "$1,234.50 el 3 de marzo de 2025", "$1234.5 on 2025-03-03"),
        ("pt", "15 por cento em 7 dias", "15% in one week"),
        ("ru", "5 дней, 3 марта 2025", "5 days, 3 March 2025"),
        (
            "zh",
            "2025年3月4日下午3点半，一般三十天内，1万2000元",
            "4 March 2025, 3:30 pm, 30 days, 12,000 yuan",
        ),
        ("ja", "午前9時から2時間、1,200円、3ヶ月、一緒に", "from 9 am for 2 hours, ¥1200, 3 months"),
        ("ko", "3만 5천 명, 30일 이내, 오후 2시", "35,000 people, 30 days, 2 pm"),
    ],
)
def test_quantities_equal_their_english_spellings(language, text, english):
    pairs = zip(find_quantities(text, language), find_quantities(english), strict=True)
    assert all(ours.equals(theirs) for ours, theirs in pairs)


def test_a_quantity_is_respelled_across_languages():
    assert respell("Kostet 1.234,50 €.", "It is €1,234.50.", "de", "en") == "Kostet €1,234.50."


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("0123９., :-h€万千三十年月日時半mai", max_size=24), st.sampled_from(MULTILINGUAL.languages))
def test_quantities_never_overlap(text, language):
    ends = [end for found in find_quantities(text, language) for end in (found.start, found.end)]
    assert ends == sorted(ends)


@pytest.mark.parametrize(
    "sentences",
    [
        ["Das ist der 2. Versuch. ", "Der Preis ist inkl. MwSt. und Versand. ", "Es endet am 3. März."],
        ["El Sr. Pérez pagó 1.234,50 € por el curso. ", "¿Algo más?"],
        ["「はい。」と言った。", "送料は無料です。"],
        ["运费是5.5元！", "可以吗？"],
    ],
)
def test_sentences_follow_the_language(sentences):
    assert split_sentences("".join(sentences)) == [sentence.strip() for sentence in sentences]


def test_words_follow_the_script():
    assert words("返品は30日のサービス") == ["返", "品", "は", "30", "日", "の", "サービス"]
    assert words("वापसी नहीं है।") == ["वापसी", "नहीं", "है"]
    assert stem("devoluciones", "es") == stem("devolución", "es")
    assert stem("반품은", "ko") == stem("반품을", "ko")


def test_english_keeps_its_models_and_another_language_gets_the_multilingual_ones():
    models = Models()
    assert models.for_question(question_from("has_facts", "Yes, 60 days.", "60 days")) is models
    other = models.for_question(question_from("has_facts", "Oui, 60 jours.", "You have 60 days."))
    assert (models.main, other.main, other.small) == (LARGE, MULTILINGUAL, MULTILINGUAL)
    assert other.substitute.startswith("mDeBERTa")


def test_a_language_that_no_model_knows_is_refused_by_name():
    with pytest.raises(BeyondJudgeError, match="`reference` is in Finnish"):
        Models().for_languages(actual="es", reference="fi")


@pytest.mark.model
def test_the_multilingual_models_read_across_languages():
    models = Models().for_languages(actual="es")
    english, spanish, other = models.embed(
        ["Returns take 30 days.", "Devolver tarda 30 días.", "El gato es negro."]
    )
    assert english @ spanish > 0.7 > 0.3 > english @ other
    assert models.score("Returns take 30 days.", "退货需要60天。").contradiction > 0.9
