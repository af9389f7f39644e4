chunks:
  a: "O cartão Azul não tem anuidade. O cartão Ouro custa R$ 24,90 por mês. A segunda via do cartão custa R$ 15."
  b: "O limite de saque é de R$ 1.500 por dia. Transferências entre contas do banco são gratuitas."
  c: "O cartão novo chega em até 7 dias úteis. Em caso de perda, bloqueie o cartão pelo aplicativo."
turns:
  - {q: "O cartão Azul tem anuidade?", chunks: [a, b], a: "{S:a}Não, ele é isento de anuidade. {N}Fico à disposição.", gold: "Não", has_gold: true, answers: true, refusal: false}
  - {q: "Qual o limite de saque?", chunks: [b, c], a: "{C:b}Você pode sacar até R$ 5.000 por dia.", gold: "R$ 1.500", has_gold: false, answers: true, refusal: false}
  - {q: "Perdi meu cartão, o que faço?", chunks: [c, a], a: "{N}Sinto muito! {S:c}Bloqueie o cartão no aplicativo. {S:a}A segunda via sai por R$ 15.", gold: "Bloquear pelo aplicativo", has_gold: true, answers: true, refusal: false}
  - {q: "Quando chega o cartão?", chunks: [c, b], a: "{S:c}Em até sete dias úteis. {U}Você recebe o código de rastreio por SMS.", gold: "Até 7 dias úteis", has_gold: true, answers: true, refusal: false}
  - {q: "Pago para transferir para outra conta do banco?", chunks: [b, a], a: "{C:b}Sim, há uma tarifa por transferência.", gold: "Não", has_gold: false, answers: true, refusal: false}
  - {q: "Quanto custa o Ouro?", chunks: [a, c], a: "{S:a}R$ 24,90 mensais.", gold: "R$ 24,90 por mês", has_gold: true, answers: true, refusal: false}
  - {q: "Posso sacar R$ 2.000 hoje?", chunks: [b, a], a: "{I:b}Infelizmente não dá, pois o limite diário é de R$ 1.500.", gold: "Não", has_gold: true, answers: true, refusal: false}
  - {q: "Qual ação devo comprar?", chunks: [a, b], a: "{N}Não posso dar recomendações de investimento.", answers: false, refusal: true}
  - {q: "Vocês fazem financiamento?", chunks: [b, c], a: "{N}Essa eu vou ficar devendo, não tenho dados sobre isso.", answers: false, refusal: true}
  - {q: "Quanto custa a segunda via?", chunks: [a, c], a: "{S:c}O cartão novo chega em até 7 dias úteis.", gold: "R$ 15", has_gold: false, answers: false, refusal: false}
