chunks:
  a: "A hot desk costs $220 a month, and a private office starts at $750. A day pass is $25. There is no deposit."
  b: "Members can enter 24 hours a day. Guests must leave by 7 pm. Pets are not allowed."
  c: "Each member gets 8 hours of meeting room time a month. Printing costs 10 cents a page."
turns:
  - {q: "핫데스크는 얼마예요?", chunks: [a, b], a: "{S:a}핫데스크는 월 220달러입니다. {S:a}보증금은 없습니다.", gold: "월 220달러", has_gold: true, answers: true, refusal: false}
  - {q: "강아지 데려가도 되나요?", chunks: [b, c], a: "{C:b}네, 반려동물도 함께 오실 수 있습니다.", gold: "아니요", has_gold: false, answers: true, refusal: false}
  - {q: "밤에도 이용할 수 있나요?", chunks: [b, a], a: "{S:b}네, 회원은 24시간 출입할 수 있습니다.", gold: "네", has_gold: true, answers: true, refusal: false}
  - {q: "회의실은 몇 시간 쓸 수 있어요?", chunks: [c, a], a: "{S:c}매달 8시간 이용하실 수 있습니다. {U}남은 시간은 다음 달로 이월됩니다.", gold: "월 8시간", has_gold: true, answers: true, refusal: false}
  - {q: "일일권 가격은요?", chunks: [a, c], a: "{C:a}일일권은 35달러입니다.", gold: "25달러", has_gold: false, answers: true, refusal: false}
  - {q: "손님은 몇 시까지 있을 수 있나요?", chunks: [b, c], a: "{S:b}오후 7시까지요.", gold: "오후 7시", has_gold: true, answers: true, refusal: false}
  - {q: "인쇄는 무료인가요?", chunks: [c, b], a: "{S:c}아쉽지만 무료는 아니고 한 장에 10센트입니다. {N}도움이 되었길 바랍니다.", gold: "아니요", has_gold: true, answers: true, refusal: false}
  - {q: "보증금이 있나요?", chunks: [a, b], a: "{S:a}아니요, 없습니다.", gold: "없다", has_gold: true, answers: true, refusal: false}
  - {q: "커피도 주나요?", chunks: [c, a], a: "{U}라운지에서 커피와 맥주를 무료로 드립니다.", answers: true, refusal: false}
  - {q: "주차 되나요?", chunks: [a, b], a: "{N}잘 모르겠습니다.", answers: false, refusal: true}
  - {q: "사물함이 있나요?", chunks: [c, b], a: "{N}제공된 문서에는 사물함에 대한 언급이 없어 답변드릴 수 없습니다.", answers: false, refusal: true}
  - {q: "개인 사무실은 얼마부터예요?", chunks: [a, b], a: "{S:b}회원은 언제든지 출입하실 수 있습니다.", gold: "750달러", has_gold: false, answers: false, refusal: false}
  - {q: "인쇄 비용은 얼마예요?", chunks: [c, a], a: "{N}문의 감사합니다. {S:c}회원에게는 매달 회의실 8시간이 제공됩니다.", gold: "장당 10센트", has_gold: false, answers: false, refusal: false}
