chunks:
  a: "The Starter plan includes 200 GB and costs $4.99 a month. The Team plan includes 2 TB for up to 10 users. Annual billing saves 20%."
  b: "Deleted files stay in the trash for 30 days. Files larger than 50 GB cannot be uploaded. There is no Linux client."
  c: "Support answers email within one business day. Phone support is only available on the Team plan."
turns:
  - {q: "Wie viel Speicher hat der Starter-Tarif?", chunks: [a, b], a: "{S:a}Im Starter-Tarif sind 200 GB enthalten. {S:a}Er kostet 4,99 $ pro Monat.", gold: "200 GB", has_gold: true, answers: true, refusal: false}
  - {q: "Wie lange bleiben gelöschte Dateien erhalten?", chunks: [b, c], a: "{C:b}Gelöschte Dateien bleiben 90 Tage im Papierkorb.", gold: "30 Tage", has_gold: false, answers: true, refusal: false}
  - {q: "Gibt es einen Linux-Client?", chunks: [b, a], a: "{S:b}Nein, für Linux gibt es leider keinen Client.", gold: "Nein", has_gold: true, answers: true, refusal: false}
  - {q: "Kann ich mit Starter anrufen?", chunks: [c, a], a: "{C:c}Ja, der Telefonsupport steht in allen Tarifen zur Verfügung.", gold: "Nein", has_gold: false, answers: true, refusal: false}
  - {q: "Was spare ich bei jährlicher Zahlung?", chunks: [a, c], a: "{N}Gute Frage! {S:a}Bei jährlicher Abrechnung sparen Sie 20 Prozent.", gold: "20 %", has_gold: true, answers: true, refusal: false}
  - {q: "Kann ich eine Datei mit 80 GB hochladen?", chunks: [b, a], a: "{I:b}Das geht nicht, denn die Grenze liegt bei 50 GB pro Datei.", gold: "Nein", has_gold: true, answers: true, refusal: false}
  - {q: "Wie schnell antwortet der Support?", chunks: [c, b], a: "{S:c}E-Mails werden innerhalb eines Werktags beantwortet. {U}Im Chat geht es meist in wenigen Minuten.", gold: "Innerhalb eines Werktags", has_gold: true, answers: true, refusal: false}
  - {q: "Wie viele Nutzer erlaubt Team?", chunks: [a, b], a: "{S:a}Bis zu zehn.", gold: "10", has_gold: true, answers: true, refusal: false}
  - {q: "Wo stehen die Server?", chunks: [a, b], a: "{U}Alle Daten liegen in einem Rechenzentrum in Frankfurt.", answers: true, refusal: false}
  - {q: "Sind die Daten verschlüsselt?", chunks: [b, c], a: "{N}Das weiß ich nicht.", answers: false, refusal: true}
  - {q: "Gibt es Rabatt für Studierende?", chunks: [a, c], a: "{N}Ich habe nachgesehen, aber zu einem Studentenrabatt nichts gefunden. {N}Tut mir leid!", answers: false, refusal: true}
  - {q: "Was kostet Starter?", chunks: [a, b], a: "{S:a}Der Starter-Tarif bietet Ihnen 200 GB Speicherplatz.", gold: "4,99 $ im Monat", has_gold: false, answers: false, refusal: false}
  - {q: "Wie groß darf eine Datei sein?", chunks: [b, c], a: "{N}Vielen Dank für Ihre Nachricht. {S:b}Gelöschte Dateien bleiben 30 Tage im Papierkorb.", gold: "50 GB", has_gold: false, answers: false, refusal: false}
