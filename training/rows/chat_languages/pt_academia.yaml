chunks:
  a: "O plano mensal custa R$ 129,90 e o anual custa R$ 1.188,00. A taxa de matrícula é de R$ 60. Estudantes têm 15% de desconto."
  b: "A academia abre de segunda a sexta, das 6h às 23h, e aos sábados das 8h às 14h. Não abre aos domingos."
  c: "O cancelamento deve ser pedido na recepção com 30 dias de antecedência. É possível trancar o plano anual por até 60 dias."
turns:
  - {q: "Quanto custa o plano mensal?", chunks: [a, b], a: "{N}Olá! {S:a}A mensalidade é de R$ 129,90. {S:a}Há também uma matrícula de R$ 60.", gold: "R$ 129,90", has_gold: true, answers: true, refusal: false}
  - {q: "Vocês abrem no domingo?", chunks: [b, c], a: "{S:b}Infelizmente não abrimos aos domingos.", gold: "Não", has_gold: true, answers: true, refusal: false}
  - {q: "Qual é o desconto para estudante?", chunks: [a, c], a: "{C:a}Estudantes têm 25% de desconto.", gold: "15%", has_gold: false, answers: true, refusal: false}
  - {q: "Posso cancelar pelo telefone?", chunks: [c, a], a: "{C:c}Sim, basta ligar para nós. {S:c}É preciso avisar com 30 dias de antecedência.", gold: "Não", has_gold: false, answers: true, refusal: false}
  - {q: "Até que horas fica aberto no sábado?", chunks: [b, a], a: "{S:b}Até as 14h.", gold: "14h", has_gold: true, answers: true, refusal: false}
  - {q: "Posso trancar meu plano anual?", chunks: [c, b], a: "{S:c}Pode, sim, por no máximo 60 dias. {U}Para isso é necessário apresentar um atestado médico.", gold: "Sim", has_gold: true, answers: true, refusal: false}
  - {q: "Quanto é o plano anual?", chunks: [a, b], a: "{S:a}O plano anual sai por R$ 1.188. {N}Posso ajudar em mais alguma coisa?", gold: "R$ 1.188,00", has_gold: true, answers: true, refusal: false}
  - {q: "Que horas abre durante a semana?", chunks: [b, c], a: "{C:b}De segunda a sexta abrimos às 5h.", gold: "6h", has_gold: false, answers: true, refusal: false}
  - {q: "Como faço para cancelar?", chunks: [c, a], a: "{N}Que pena que você quer sair. {S:c}Faça o pedido na recepção, trinta dias antes.", gold: "Na recepção", has_gold: true, answers: true, refusal: false}
  - {q: "Tem piscina?", chunks: [a, b], a: "{U}Temos uma piscina aquecida de 25 metros.", answers: true, refusal: false}
  - {q: "Tem estacionamento?", chunks: [b, c], a: "{N}Não encontrei essa informação na minha base. {N}Recomendo falar com a recepção.", answers: false, refusal: true}
  - {q: "Que remédio eu tomo para dor no joelho?", chunks: [c], a: "{N}Prefiro não opinar sobre medicamentos; isso é assunto para o seu médico.", answers: false, refusal: true}
  - {q: "Qual a matrícula e aceitam Pix?", chunks: [a, c], a: "{S:a}A matrícula custa R$ 60. {N}Já sobre Pix, não sei dizer.", answers: true, refusal: true}
  - {q: "Qual é a taxa de matrícula?", chunks: [a, b], a: "{N}Ótima pergunta! {S:a}Estudantes têm 15% de desconto.", gold: "R$ 60", has_gold: false, answers: false, refusal: false}
  - {q: "Por quanto tempo posso trancar?", chunks: [c, b], a: "{N}Entendo, imprevistos acontecem. {N}Conte sempre com a gente!", gold: "Até 60 dias", has_gold: false, answers: false, refusal: false}
