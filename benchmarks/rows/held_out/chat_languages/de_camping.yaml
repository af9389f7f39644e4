chunks:
  a: "Ein Stellplatz kostet 27,50 € pro Nacht, Strom 4 € extra. Hunde sind erlaubt und kosten 3 € pro Nacht."
  b: "Die Saison dauert vom 1. April bis zum 31. Oktober. Die Nachtruhe beginnt um 22 Uhr. Offenes Feuer ist verboten."
  c: "Stornierungen sind bis 14 Tage vor Anreise kostenlos. Danach behalten wir die Anzahlung ein."
turns:
  - {q: "Was kostet ein Stellplatz?", chunks: [a, b], a: "{S:a}Pro Nacht zahlen Sie 27,50 €. {S:a}Für Strom kommen 4 € hinzu.", gold: "27,50 €", has_gold: true, answers: true, refusal: false}
  - {q: "Dürfen wir ein Lagerfeuer machen?", chunks: [b, c], a: "{S:b}Tut mir leid, offenes Feuer ist bei uns nicht gestattet.", gold: "Nein", has_gold: true, answers: true, refusal: false}
  - {q: "Wann endet die Saison?", chunks: [b, a], a: "{C:b}Die Saison endet am 30. September.", gold: "31. Oktober", has_gold: false, answers: true, refusal: false}
  - {q: "Darf mein Hund mit?", chunks: [a, c], a: "{S:a}Ja, Hunde sind willkommen. {C:a}Sie übernachten kostenlos.", gold: "Ja", has_gold: true, answers: true, refusal: false}
  - {q: "Bis wann kann ich gratis stornieren?", chunks: [c, a], a: "{N}Kein Problem. {S:c}Bis zwei Wochen vor der Anreise ist das kostenfrei.", gold: "Bis 14 Tage vor Anreise", has_gold: true, answers: true, refusal: false}
  - {q: "Ab wann ist Nachtruhe?", chunks: [b, c], a: "{S:b}Ab 22 Uhr. {U}Die Schranke bleibt dann bis 7 Uhr geschlossen.", gold: "22 Uhr", has_gold: true, answers: true, refusal: false}
  - {q: "Was passiert bei später Stornierung?", chunks: [c, b], a: "{S:c}In dem Fall wird Ihre Anzahlung einbehalten. {N}Viele Grüße!", gold: "Die Anzahlung wird einbehalten", has_gold: true, answers: true, refusal: false}
  - {q: "Gibt es einen Badesee?", chunks: [a, b], a: "{N}Hierzu kann ich Ihnen leider keine Auskunft geben.", answers: false, refusal: true}
  - {q: "Wie wird das Wetter morgen?", chunks: [b], a: "{N}Da bin ich überfragt.", answers: false, refusal: true}
  - {q: "Was kostet der Hund?", chunks: [a, b], a: "{N}Wie schön, dass Ihr Hund mitkommt! {S:a}Hunde sind bei uns erlaubt.", gold: "3 € pro Nacht", has_gold: false, answers: false, refusal: false}
