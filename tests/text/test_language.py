import pytest

from merit.text.language import foreign_language


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Paris ist die Hauptstadt von Frankreich.", "German"),
        ('{"answer": "Die Lieferung dauert drei bis fünf Werktage."}', "German"),
        ("Die Hauptstadt von Frankreich ist Paris.", "German"),
        ("La capital de Francia es París.", "Spanish"),
        ("Hola, gracias por escribir.", "Spanish"),
        ("Le colis arrivera demain matin.", "French"),
        ("巴黎是法国的首都。", "Chinese"),
        ("iPhone 15 Pro 的价格是 999 美元。", "Chinese"),
        ("配送は3日かかります。", "Japanese"),
        ("Москва — столица России.", "Russian"),
    ],
)
def test_another_language_is_named(text, language):
    assert foreign_language(text) == language


@pytest.mark.parametrize(
    "text",
    [
        "",
        "42",
        "Paris",
        "Order shipped.",
        "Juan Carlos de la Vega, Maria del Mar",
        "Vasco da Gama visited Rio de Janeiro",
        "Napoli vs Dnipro, Sevilla vs Fiorentina.",
        "Wolfgang Schneider was born in Braunschweig.",
        "Jan van Dijk is in Groningen.",
        "Giuseppe Verdi composed Rigoletto in Venezia.",
        "Pizza margherita costs 9 euros.",
        "Zoë Müller runs a café in Köln.",
        "tiramisu, gnocchi, risotto",
        "kubectl get pods namespace prod",
        "```python\nfor datei in ordner: lese datei ein und schreibe sie\n```",
        '{"name": "王伟", "city": "北京"}',
        "The sign said 出口, which means exit.",
        "She closed with a proverb. Übung macht den Meister. It means that practice makes you better.",
    ],
)
def test_english_names_code_and_quotations_are_not_foreign(text):
    assert foreign_language(text) is None
