chunks:
  a: "A group course has at most 8 students and costs £340 for ten weeks. Private lessons are £45 an hour. Books are not included."
  b: "The placement test is free and takes 25 minutes. You get a certificate if you attend 80% of the classes."
turns:
  - {q: "Wie groß sind die Gruppen?", chunks: [a, b], a: "{S:a}In einer Gruppe lernen höchstens acht Personen.", gold: "Höchstens 8", has_gold: true, answers: true, refusal: false}
  - {q: "Sind die Bücher dabei?", chunks: [a, b], a: "{C:a}Ja, die Bücher sind im Preis enthalten.", gold: "Nein", has_gold: false, answers: true, refusal: false}
  - {q: "Was kostet der Einstufungstest?", chunks: [b, a], a: "{S:b}Der Test ist kostenlos. {S:b}Er dauert 25 Minuten. {N}Viel Erfolg!", gold: "Nichts", has_gold: true, answers: true, refusal: false}
  - {q: "Was kostet eine Privatstunde?", chunks: [a, b], a: "{C:a}Eine Einzelstunde kostet 54 £.", gold: "45 £", has_gold: false, answers: true, refusal: false}
  - {q: "Bekomme ich ein Zertifikat?", chunks: [b, a], a: "{S:b}Ja, wenn Sie an 80 % des Unterrichts teilnehmen. {U}Es wird von allen Universitäten anerkannt.", gold: "Ja, bei 80 % Anwesenheit", has_gold: true, answers: true, refusal: false}
  - {q: "Wie lange dauert der Gruppenkurs?", chunks: [a, b], a: "{S:a}Zehn Wochen.", gold: "10 Wochen", has_gold: true, answers: true, refusal: false}
  - {q: "Gibt es Onlinekurse?", chunks: [a, b], a: "{N}In den vorliegenden Texten steht nichts über Onlinekurse.", answers: false, refusal: true}
  - {q: "Wer unterrichtet?", chunks: [b, a], a: "{N}Keine Ahnung, sorry.", answers: false, refusal: true}
  - {q: "Was kostet der Gruppenkurs?", chunks: [a, b], a: "{S:a}Im Gruppenkurs sitzen maximal 8 Teilnehmer.", gold: "340 £", has_gold: false, answers: false, refusal: false}
  - {q: "Wie lange dauert der Test?", chunks: [b, a], a: "{N}Schön, dass Sie sich für uns interessieren. {N}Wir freuen uns auf Sie.", gold: "25 Minuten", has_gold: false, answers: false, refusal: false}
