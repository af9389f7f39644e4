chunks:
  a: "L'entrée coûte 5,40 € pour un adulte et 3,20 € pour un enfant. L'abonnement annuel est à 210 €. Les moins de 3 ans entrent gratuitement."
  b: "La piscine est ouverte du mardi au dimanche, de 9 h à 19 h 30. Elle ferme pour vidange du 1er au 14 septembre."
  c: "Le bonnet de bain est obligatoire. Les shorts de bain sont interdits. Les enfants de moins de 10 ans doivent être accompagnés d'un adulte."
turns:
  - {q: "Combien coûte l'entrée ?", chunks: [a, b], a: "{N}Bonjour ! {S:a}Comptez 5,40 € par adulte et 3,20 € par enfant.", gold: "5,40 € pour un adulte", has_gold: true, answers: true, refusal: false}
  - {q: "Êtes-vous ouverts le lundi ?", chunks: [b, c], a: "{I:b}Non, la piscine n'ouvre que du mardi au dimanche.", gold: "Non", has_gold: true, answers: true, refusal: false}
  - {q: "Le bonnet est-il obligatoire ?", chunks: [c, a], a: "{C:c}Non, il est seulement conseillé.", gold: "Oui", has_gold: false, answers: true, refusal: false}
  - {q: "Quel est le prix de l'abonnement ?", chunks: [a, c], a: "{C:a}L'abonnement annuel coûte 120 €. {N}N'hésitez pas si vous avez d'autres questions.", gold: "210 €", has_gold: false, answers: true, refusal: false}
  - {q: "Je peux nager en short ?", chunks: [c, b], a: "{S:c}Désolé, les shorts de bain ne sont pas autorisés. {U}Un distributeur de maillots se trouve dans le hall.", gold: "Non", has_gold: true, answers: true, refusal: false}
  - {q: "À quelle heure fermez-vous ?", chunks: [b, a], a: "{S:b}À 19h30.", gold: "19 h 30", has_gold: true, answers: true, refusal: false}
  - {q: "Ma fille a 8 ans, peut-elle venir seule ?", chunks: [c, a], a: "{Q}Votre fille a 8 ans. {S:c}Avant 10 ans, un adulte doit l'accompagner.", gold: "Non", has_gold: true, answers: true, refusal: false}
  - {q: "Quand a lieu la vidange ?", chunks: [b, c], a: "{C:b}Le bassin est fermé du 1er au 14 août.", gold: "Du 1er au 14 septembre", has_gold: false, answers: true, refusal: false}
  - {q: "Mon bébé paie-t-il ?", chunks: [a, b], a: "{S:a}L'entrée est gratuite avant trois ans. {N}Bonne baignade !", gold: "Non", has_gold: true, answers: true, refusal: false}
  - {q: "Quelle est la température de l'eau ?", chunks: [b, c], a: "{U}L'eau est chauffée à 28 °C toute l'année.", answers: true, refusal: false}
  - {q: "Y a-t-il des cours d'aquagym ?", chunks: [a, b], a: "{N}Je n'ai malheureusement aucune information à ce sujet. {N}L'accueil pourra vous renseigner.", answers: false, refusal: true}
  - {q: "Peux-tu faire mes devoirs de maths ?", chunks: [c], a: "{N}Cela sort de mon domaine, je ne réponds qu'aux questions sur la piscine.", answers: false, refusal: true}
  - {q: "Prix enfant, et y a-t-il un sauna ?", chunks: [a, b], a: "{S:a}Un enfant paie 3,20 €. {N}Pour le sauna, je ne saurais vous dire.", answers: true, refusal: true}
  - {q: "À quelle heure ouvrez-vous ?", chunks: [b, a], a: "{N}Merci de votre message. {S:b}La piscine ferme pour vidange en septembre.", gold: "9 h", has_gold: false, answers: false, refusal: false}
  - {q: "Combien coûte l'abonnement annuel ?", chunks: [a, c], a: "{N}Excellente idée, la natation est très bonne pour la santé !", gold: "210 €", has_gold: false, answers: false, refusal: false}
