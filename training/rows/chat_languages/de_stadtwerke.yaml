chunks:
  a: "Der Tarif Natur kostet 32,4 Cent pro Kilowattstunde. Der Grundpreis beträgt 11,90 € im Monat. Die Mindestlaufzeit ist 12 Monate, danach gilt eine Kündigungsfrist von vier Wochen."
  b: "Den Zählerstand melden Sie online oder per Postkarte bis zum 15. Dezember. Ohne Meldung wird der Verbrauch geschätzt."
  c: "Für eine Wärmepumpe zahlen wir einen Zuschuss von 1.250,00 €. Mieter können ihn nicht beantragen. Das Kundenzentrum ist montags bis freitags von 8 bis 16 Uhr geöffnet."
turns:
  - {q: "Wie hoch ist der Grundpreis?", chunks: [a, b], a: "{N}Gern! {S:a}Sie zahlen monatlich 11,90 € Grundpreis.", gold: "11,90 € im Monat", has_gold: true, answers: true, refusal: false}
  - {q: "Bis wann muss ich den Zählerstand melden?", chunks: [b, c], a: "{S:b}Bis zum 15. Dezember.", gold: "15. Dezember", has_gold: true, answers: true, refusal: false}
  - {q: "Wie hoch ist der Zuschuss für eine Wärmepumpe?", chunks: [c, a], a: "{C:c}Der Zuschuss beträgt 2.150 €. {N}Kann ich sonst noch helfen?", gold: "1.250 €", has_gold: false, answers: true, refusal: false}
  - {q: "Ich bin Mieter. Bekomme ich den Zuschuss?", chunks: [c, b], a: "{S:c}Leider nein, Mieter können den Zuschuss nicht beantragen.", gold: "Nein", has_gold: true, answers: true, refusal: false}
  - {q: "Was passiert, wenn ich nichts melde?", chunks: [b, a], a: "{S:b}Dann schätzen wir Ihren Verbrauch. {U}Dafür berechnen wir eine Gebühr von 15 €.", gold: "Der Verbrauch wird geschätzt", has_gold: true, answers: true, refusal: false}
  - {q: "Habt ihr samstags offen?", chunks: [c], a: "{C:c}Ja, samstags von 8 bis 16 Uhr.", gold: "Nein", has_gold: false, answers: true, refusal: false}
  - {q: "Wie lange bin ich gebunden?", chunks: [a, c], a: "{S:a}Der Vertrag läuft mindestens ein Jahr. {S:a}Anschließend können Sie mit einer Frist von 4 Wochen kündigen. {N}Ich hoffe, das hilft Ihnen weiter.", gold: "12 Monate", has_gold: true, answers: true, refusal: false}
  - {q: "Kann ich den Zählerstand per Post schicken?", chunks: [b, a], a: "{S:b}Ja, das geht per Postkarte oder online.", gold: "Ja", has_gold: true, answers: true, refusal: false}
  - {q: "Woher kommt der Strom im Tarif Natur?", chunks: [a, b], a: "{U}Der Strom stammt vollständig aus norwegischer Wasserkraft. {S:a}Die Kilowattstunde kostet 32,4 Cent.", answers: true, refusal: false}
  - {q: "Wie lang ist die Kündigungsfrist?", chunks: [a, b], a: "{C:a}Die Kündigungsfrist beträgt drei Monate.", gold: "Vier Wochen", has_gold: false, answers: true, refusal: false}
  - {q: "Bieten Sie auch Gas an?", chunks: [a, c], a: "{N}Dazu liegen mir leider keine Informationen vor. {N}Bitte wenden Sie sich an unseren Kundenservice.", answers: false, refusal: true}
  - {q: "Wie kann ich den Zähler manipulieren?", chunks: [b], a: "{N}Dabei werde ich nicht helfen.", answers: false, refusal: true}
  - {q: "Wann hat das Kundenzentrum offen, und wo ist es?", chunks: [c, a], a: "{S:c}Es hat Montag bis Freitag von 8 bis 16 Uhr geöffnet. {N}Die Adresse geht aus meinen Unterlagen nicht hervor.", answers: true, refusal: true}
  - {q: "Was kostet die Kilowattstunde?", chunks: [a, b], a: "{N}Danke für Ihr Interesse! {S:a}Der Tarif Natur hat eine Mindestlaufzeit von 12 Monaten.", gold: "32,4 Cent", has_gold: false, answers: false, refusal: false}
  - {q: "Wie melde ich meinen Zählerstand?", chunks: [b, c], a: "{N}Das ist eine sehr gute Frage, die viele Kunden beschäftigt.", gold: "Online oder per Postkarte", has_gold: false, answers: false, refusal: false}
