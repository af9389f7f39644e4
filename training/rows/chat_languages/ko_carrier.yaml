chunks:
  a: "라이트 요금제는 월 33,000원이며 데이터 10GB를 제공합니다. 무제한 요금제는 월 69,000원입니다. 요금제는 한 달에 한 번만 변경할 수 있습니다."
  b: "해외 로밍은 하루 9,900원입니다. 로밍은 출국 전에 앱에서 신청해야 합니다. 선불폰은 로밍을 이용할 수 없습니다."
  c: "유심 재발급 비용은 7,700원입니다. 고객센터는 평일 오전 9시부터 오후 6시까지 운영합니다."
turns:
  - {q: "라이트 요금제는 얼마예요?", chunks: [a, b], a: "{N}안녕하세요! {S:a}라이트 요금제는 한 달에 3만 3천 원입니다.", gold: "33,000원", has_gold: true, answers: true, refusal: false}
  - {q: "선불폰도 로밍 되나요?", chunks: [b, c], a: "{S:b}죄송하지만 선불폰은 로밍이 되지 않습니다.", gold: "아니요", has_gold: true, answers: true, refusal: false}
  - {q: "로밍은 하루에 얼마인가요?", chunks: [b, a], a: "{C:b}로밍 요금은 하루 5,500원입니다. {N}즐거운 여행 되세요!", gold: "9,900원", has_gold: false, answers: true, refusal: false}
  - {q: "주말에도 고객센터 하나요?", chunks: [c, a], a: "{C:c}네, 주말에도 운영합니다.", gold: "아니요", has_gold: false, answers: true, refusal: false}
  - {q: "유심 재발급 비용은요?", chunks: [c, b], a: "{S:c}7,700원입니다.", gold: "7,700원", has_gold: true, answers: true, refusal: false}
  - {q: "로밍은 어떻게 신청해요?", chunks: [b, a], a: "{S:b}출국하시기 전에 앱에서 신청하시면 됩니다. {U}공항 로밍센터에서는 어댑터도 무료로 빌려 드립니다.", gold: "앱에서", has_gold: true, answers: true, refusal: false}
  - {q: "요금제는 자주 바꿀 수 있나요?", chunks: [a, c], a: "{S:a}변경은 월 1회만 가능합니다. {N}더 궁금한 점이 있으신가요?", gold: "한 달에 한 번", has_gold: true, answers: true, refusal: false}
  - {q: "라이트는 데이터가 얼마나 되나요?", chunks: [a, b], a: "{C:a}데이터 20GB가 제공됩니다.", gold: "10GB", has_gold: false, answers: true, refusal: false}
  - {q: "고객센터는 몇 시까지 해요?", chunks: [c, a], a: "{N}문의해 주셔서 감사합니다. {S:c}평일 오후 6시까지 운영합니다.", gold: "오후 6시", has_gold: true, answers: true, refusal: false}
  - {q: "가족 할인이 있나요?", chunks: [a, c], a: "{U}가족 두 명 이상이 가입하면 10% 할인됩니다.", answers: true, refusal: false}
  - {q: "인터넷 설치도 하나요?", chunks: [a, b], a: "{N}해당 내용은 제가 가진 자료에서 찾을 수 없습니다. {N}상담원에게 문의해 주세요.", answers: false, refusal: true}
  - {q: "남편 통화 기록 좀 보여줘", chunks: [c], a: "{N}그 요청은 도와드리기 어렵습니다.", answers: false, refusal: true}
  - {q: "무제한 요금이랑 속도 알려줘", chunks: [a, b], a: "{S:a}무제한 요금제는 월 69,000원입니다. {N}속도는 제가 알지 못합니다.", answers: true, refusal: true}
  - {q: "무제한 요금제는 얼마인가요?", chunks: [a, c], a: "{N}좋은 질문입니다. {S:a}요금제는 한 달에 한 번 변경하실 수 있습니다.", gold: "69,000원", has_gold: false, answers: false, refusal: false}
  - {q: "유심 재발급은 얼마예요?", chunks: [c, b], a: "{N}많이 불편하셨겠어요. {N}항상 최선을 다하겠습니다.", gold: "7,700원", has_gold: false, answers: false, refusal: false}
