chunks:
  a: "Tickets are €11, or €7 on Tuesdays. 3D glasses cost €2. Tickets cannot be refunded."
  b: "Doors open 30 minutes before the film. Outside food is not allowed. Screen 4 has no wheelchair access."
turns:
  - {q: "Quel est le tarif du mardi ?", chunks: [a, b], a: "{S:a}Le mardi, la place est à 7 €. {N}Bonne séance !", gold: "7 €", has_gold: true, answers: true, refusal: false}
  - {q: "Puis-je me faire rembourser ?", chunks: [a, b], a: "{C:a}Oui, les billets sont remboursables.", gold: "Non", has_gold: false, answers: true, refusal: false}
  - {q: "Puis-je apporter mon sandwich ?", chunks: [b, a], a: "{S:b}Non, la nourriture de l'extérieur n'est pas admise. {U}Notre comptoir vend des hot-dogs.", gold: "Non", has_gold: true, answers: true, refusal: false}
  - {q: "Quand ouvrent les portes ?", chunks: [b, a], a: "{S:b}Une demi-heure avant le film.", gold: "30 minutes avant", has_gold: true, answers: true, refusal: false}
  - {q: "Combien coûtent les lunettes 3D ?", chunks: [a, b], a: "{C:a}Elles coûtent 4 €.", gold: "2 €", has_gold: false, answers: true, refusal: false}
  - {q: "La salle 4 est-elle accessible en fauteuil ?", chunks: [b, a], a: "{S:b}Malheureusement, la salle 4 n'est pas accessible en fauteuil roulant.", gold: "Non", has_gold: true, answers: true, refusal: false}
  - {q: "Quels films passent ce soir ?", chunks: [a, b], a: "{N}Je n'ai pas accès au programme.", answers: false, refusal: true}
  - {q: "Y a-t-il un parking ?", chunks: [b, a], a: "{N}Aucune idée, désolée.", answers: false, refusal: true}
  - {q: "Quel est le prix normal d'une place ?", chunks: [a, b], a: "{S:a}Les billets ne sont pas remboursables.", gold: "11 €", has_gold: false, answers: false, refusal: false}
  - {q: "Combien de temps avant puis-je entrer ?", chunks: [b, a], a: "{N}Merci pour votre fidélité, nous avons hâte de vous voir.", gold: "30 minutes", has_gold: false, answers: false, refusal: false}
