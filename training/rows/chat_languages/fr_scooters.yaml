chunks:
  a: "Unlocking a scooter costs €1, and each minute costs €0.25. A day pass is €12. You must be at least 18 to ride."
  b: "The top speed is 20 km/h. Riding on pavements is forbidden. Parking outside a marked bay brings a €35 fine."
  c: "Scooters are available from 6 am to 11 pm. Report damage in the app within 2 hours."
turns:
  - {q: "Quel est le prix à la minute ?", chunks: [a, b], a: "{S:a}Chaque minute est facturée 0,25 €, après 1 € de déverrouillage.", gold: "0,25 €", has_gold: true, answers: true, refusal: false}
  - {q: "Quel âge faut-il avoir ?", chunks: [a, c], a: "{C:a}Il faut avoir au moins 16 ans.", gold: "18 ans", has_gold: false, answers: true, refusal: false}
  - {q: "Puis-je rouler sur le trottoir ?", chunks: [b, c], a: "{S:b}Non, c'est interdit. {N}Merci de votre compréhension.", gold: "Non", has_gold: true, answers: true, refusal: false}
  - {q: "Quelle est la vitesse maximale ?", chunks: [b, a], a: "{S:b}Nos trottinettes ne dépassent pas 20 km/h. {U}Leur autonomie est d'environ 40 km.", gold: "20 km/h", has_gold: true, answers: true, refusal: false}
  - {q: "Que se passe-t-il si je me gare n'importe où ?", chunks: [b, c], a: "{S:b}Vous risquez une amende de 35 € hors des emplacements marqués.", gold: "Une amende de 35 €", has_gold: true, answers: true, refusal: false}
  - {q: "Peut-on louer la nuit ?", chunks: [c, a], a: "{C:c}Oui, le service fonctionne 24 heures sur 24.", gold: "Non", has_gold: false, answers: true, refusal: false}
  - {q: "Combien coûte le pass journée ?", chunks: [a, b], a: "{S:a}Douze euros.", gold: "12 €", has_gold: true, answers: true, refusal: false}
  - {q: "Comment signaler un dégât ?", chunks: [c, b], a: "{N}Je suis navré de l'apprendre. {S:c}Signalez-le dans l'application dans un délai de deux heures.", gold: "Dans l'application", has_gold: true, answers: true, refusal: false}
  - {q: "Le casque est-il fourni ?", chunks: [b, a], a: "{U}Oui, un casque pliable est rangé sous le guidon.", answers: true, refusal: false}
  - {q: "Suis-je assuré ?", chunks: [a, b], a: "{N}Je ne sais pas.", answers: false, refusal: true}
  - {q: "Êtes-vous présents à Lyon ?", chunks: [c, a], a: "{N}Les documents fournis ne précisent pas les villes desservies.", answers: false, refusal: true}
  - {q: "Quel est le montant de l'amende ?", chunks: [b, c], a: "{S:b}Il est interdit de rouler sur les trottoirs, et la vitesse est limitée à 20 km/h.", gold: "35 €", has_gold: false, answers: false, refusal: false}
  - {q: "À partir de quelle heure peut-on louer ?", chunks: [c, a], a: "{N}Je comprends tout à fait. {N}Autre chose ?", gold: "6 h", has_gold: false, answers: false, refusal: false}
