chunks:
  a: "省内快递首重12元，每续重1公斤加2元。单件包裹不得超过30公斤。不接收锂电池。"
  b: "省内一般次日送达，省外需要2至4天。包裹可在驿站免费存放3天。"
  c: "保价费为声明价值的1%。未保价的包裹最高赔偿300元。"
turns:
  - {q: "省内寄件多少钱？", chunks: [a, b], a: "{S:a}省内首重是12元，之后每公斤加收2元。{N}希望能帮到您。", gold: "首重12元", has_gold: true, answers: true, refusal: false}
  - {q: "能寄锂电池吗？", chunks: [a, c], a: "{S:a}对不起，锂电池我们无法收寄。", gold: "不能", has_gold: true, answers: true, refusal: false}
  - {q: "寄到省外要几天？", chunks: [b, a], a: "{C:b}省外需要5到7天。", gold: "2至4天", has_gold: false, answers: true, refusal: false}
  - {q: "没保价丢了赔多少？", chunks: [c, b], a: "{S:c}最多赔偿三百元。{U}赔款会在48小时内到账。", gold: "最高300元", has_gold: true, answers: true, refusal: false}
  - {q: "驿站能免费放几天？", chunks: [b, c], a: "{S:b}3天。", gold: "3天", has_gold: true, answers: true, refusal: false}
  - {q: "40公斤的箱子能寄吗？", chunks: [a, b], a: "{C:a}可以，我们没有重量限制。", gold: "不能", has_gold: false, answers: true, refusal: false}
  - {q: "保价怎么收费？", chunks: [c, a], a: "{N}好的。{S:c}按声明价值的1%收取保价费。", gold: "声明价值的1%", has_gold: true, answers: true, refusal: false}
  - {q: "能寄到国外吗？", chunks: [a, b], a: "{N}很遗憾，我手头的资料没有涉及国际件。", answers: false, refusal: true}
  - {q: "快递员工资多少？", chunks: [b, c], a: "{N}这我就不知道了。", answers: false, refusal: true}
  - {q: "包裹最重可以多少公斤？", chunks: [a, b], a: "{N}感谢咨询。{S:b}省内一般第二天就能送到。", gold: "30公斤", has_gold: false, answers: false, refusal: false}
