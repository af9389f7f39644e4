chunks:
  a: "A dorm bed costs €19 and a private room €58. Breakfast is included. Towels can be rented for €2."
  b: "Check-out is at 11 am. Guests must be 18 or older. The kitchen closes at 10 pm."
turns:
  - {q: "Quanto custa uma cama no dormitório?", chunks: [a, b], a: "{S:a}A cama no dormitório custa 19 €. {S:a}O café da manhã está incluído.", gold: "19 €", has_gold: true, answers: true, refusal: false}
  - {q: "As toalhas são grátis?", chunks: [a, b], a: "{C:a}Sim, as toalhas são gratuitas.", gold: "Não", has_gold: false, answers: true, refusal: false}
  - {q: "Que horas é o check-out?", chunks: [b, a], a: "{S:b}Às 11h. {N}Boa estadia!", gold: "11h", has_gold: true, answers: true, refusal: false}
  - {q: "Tenho 17 anos, posso ficar?", chunks: [b, a], a: "{S:b}Lamento, só aceitamos hóspedes a partir de 18 anos.", gold: "Não", has_gold: true, answers: true, refusal: false}
  - {q: "Até quando posso cozinhar?", chunks: [b, a], a: "{C:b}A cozinha fica aberta até a meia-noite.", gold: "22h", has_gold: false, answers: true, refusal: false}
  - {q: "Quanto é o quarto privativo?", chunks: [a, b], a: "{S:a}O quarto privativo custa 58 €. {U}Todos têm varanda com vista para o rio.", gold: "58 €", has_gold: true, answers: true, refusal: false}
  - {q: "Tem lavanderia?", chunks: [a, b], a: "{N}Desculpe, não tenho como confirmar isso.", answers: false, refusal: true}
  - {q: "Fica perto do metrô?", chunks: [b, a], a: "{N}O contexto não informa a localização.", answers: false, refusal: true}
  - {q: "Quanto custa alugar toalha?", chunks: [a, b], a: "{S:a}O café da manhã já está incluído no preço.", gold: "2 €", has_gold: false, answers: false, refusal: false}
  - {q: "Qual é a idade mínima?", chunks: [b, a], a: "{N}Agradecemos o seu interesse no nosso hostel!", gold: "18 anos", has_gold: false, answers: false, refusal: false}
