chunks:
  a: "The Inkra 300 prints 18 pages per minute and holds 150 sheets. It connects by Wi-Fi or USB. It cannot print on both sides automatically."
  b: "The warranty lasts 2 years and does not cover cartridges. Repairs take up to 10 business days."
  c: "To reset the printer, hold the power button for 8 seconds. A blinking orange light means a paper jam."
turns:
  - {q: "Quantas páginas imprime por minuto?", chunks: [a, b], a: "{S:a}Ela imprime 18 páginas por minuto.", gold: "18", has_gold: true, answers: true, refusal: false}
  - {q: "Imprime frente e verso automático?", chunks: [a, c], a: "{C:a}Sim, ela faz frente e verso automaticamente.", gold: "Não", has_gold: false, answers: true, refusal: false}
  - {q: "Qual é a garantia?", chunks: [b, a], a: "{S:b}A garantia é de dois anos. {S:b}Os cartuchos não estão cobertos.", gold: "2 anos", has_gold: true, answers: true, refusal: false}
  - {q: "O que significa a luz laranja piscando?", chunks: [c, b], a: "{S:c}Indica que há papel atolado. {U}Abra a tampa traseira e puxe a folha com cuidado.", gold: "Papel atolado", has_gold: true, answers: true, refusal: false}
  - {q: "Como reinicio a impressora?", chunks: [c, a], a: "{N}É simples. {C:c}Segure o botão de ligar por 3 segundos.", gold: "Segure o botão de ligar por 8 segundos", has_gold: false, answers: true, refusal: false}
  - {q: "Funciona sem fio?", chunks: [a, b], a: "{S:a}Sim, por Wi-Fi.", gold: "Sim", has_gold: true, answers: true, refusal: false}
  - {q: "Quanto demora o conserto?", chunks: [b, c], a: "{N}Sinto muito pelo transtorno. {S:b}O reparo leva até 10 dias úteis.", gold: "Até 10 dias úteis", has_gold: true, answers: true, refusal: false}
  - {q: "A garantia cobre cartucho?", chunks: [b, a], a: "{S:b}Não, desculpe, os cartuchos ficam fora da garantia.", gold: "Não", has_gold: true, answers: true, refusal: false}
  - {q: "Ela digitaliza?", chunks: [a, c], a: "{U}Sim, o scanner tem resolução de 1200 dpi.", answers: true, refusal: false}
  - {q: "Quanto ela pesa?", chunks: [a, b], a: "{N}Não sei.", answers: false, refusal: true}
  - {q: "Onde compro cartuchos?", chunks: [b, c], a: "{N}O material que tenho não fala de pontos de venda, então não consigo responder.", answers: false, refusal: true}
  - {q: "Quantas folhas cabem na bandeja?", chunks: [a, c], a: "{S:a}A Inkra 300 se conecta por Wi-Fi ou USB.", gold: "150", has_gold: false, answers: false, refusal: false}
  - {q: "Quanto tempo dura a garantia?", chunks: [b, c], a: "{N}Obrigado pelo contato. {S:b}A garantia não cobre cartuchos.", gold: "2 anos", has_gold: false, answers: false, refusal: false}
