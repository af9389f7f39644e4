chunks:
  a: "Le forfait studio coûte 490 € et le forfait maison 1 350 €. Les cartons sont fournis gratuitement. Nous ne transportons pas les pianos."
  b: "Un acompte de 30 % est demandé à la réservation. Le solde est payé le jour du déménagement."
  c: "Tout dommage doit être signalé par écrit sous dix jours. L'assurance couvre jusqu'à 20 000 €."
turns:
  - {q: "Combien pour un studio ?", chunks: [a, b], a: "{S:a}Le forfait studio est à 490 €. {S:a}Les cartons vous sont offerts.", gold: "490 €", has_gold: true, answers: true, refusal: false}
  - {q: "Vous prenez les pianos ?", chunks: [a, c], a: "{S:a}Je regrette, nous ne pouvons pas transporter de piano.", gold: "Non", has_gold: true, answers: true, refusal: false}
  - {q: "Quel est l'acompte ?", chunks: [b, a], a: "{C:b}Il faut verser 50 % à la réservation.", gold: "30 %", has_gold: false, answers: true, refusal: false}
  - {q: "Quand dois-je payer le reste ?", chunks: [b, c], a: "{S:b}Le jour même du déménagement. {U}Nous acceptons les chèques-vacances.", gold: "Le jour du déménagement", has_gold: true, answers: true, refusal: false}
  - {q: "Quel est le plafond de l'assurance ?", chunks: [c, a], a: "{N}Bonne question. {S:c}Vos biens sont couverts à hauteur de 20 000 €.", gold: "20 000 €", has_gold: true, answers: true, refusal: false}
  - {q: "Je peux signaler un dommage par téléphone ?", chunks: [c, b], a: "{C:c}Oui, un simple appel suffit. {N}Bonne journée !", gold: "Non", has_gold: false, answers: true, refusal: false}
  - {q: "Quel délai pour déclarer une casse ?", chunks: [c, a], a: "{S:c}Vous avez 10 jours.", gold: "Dix jours", has_gold: true, answers: true, refusal: false}
  - {q: "Travaillez-vous le dimanche ?", chunks: [a, b], a: "{N}Je ne suis pas en mesure de vous répondre sur ce point.", answers: false, refusal: true}
  - {q: "Avez-vous un garde-meuble ?", chunks: [a, c], a: "{N}Rien ne l'indique dans ma documentation, désolé. {N}Contactez un conseiller.", answers: false, refusal: true}
  - {q: "Combien coûte le forfait maison ?", chunks: [a, b], a: "{S:a}Nous fournissons les cartons gratuitement.", gold: "1 350 €", has_gold: false, answers: false, refusal: false}
