chunks:
  a: "5만 원 이상 구매하면 무료 배송이며, 그 미만은 배송비 3,000원입니다. 오후 2시 전 주문은 당일 출고됩니다."
  b: "반품은 수령 후 7일 이내에 가능합니다. 개봉한 제품은 반품할 수 없습니다."
  c: "신규 회원은 2,000포인트를 받습니다. 포인트는 1년 뒤 소멸됩니다."
turns:
  - {q: "배송비가 얼마예요?", chunks: [a, b], a: "{S:a}배송비는 3천 원이고, 50,000원 이상이면 무료입니다.", gold: "3,000원", has_gold: true, answers: true, refusal: false}
  - {q: "뜯은 제품도 반품돼요?", chunks: [b, c], a: "{S:b}안타깝지만 개봉하신 제품은 반품이 불가합니다.", gold: "아니요", has_gold: true, answers: true, refusal: false}
  - {q: "반품 기한은요?", chunks: [b, a], a: "{C:b}받으신 날부터 30일 이내입니다. {N}감사합니다.", gold: "7일", has_gold: false, answers: true, refusal: false}
  - {q: "가입하면 뭐 줘요?", chunks: [c, a], a: "{S:c}가입하시면 2,000포인트를 드립니다. {U}샘플 키트도 함께 보내 드려요.", gold: "2,000포인트", has_gold: true, answers: true, refusal: false}
  - {q: "포인트는 안 없어지나요?", chunks: [c, b], a: "{C:c}네, 포인트는 소멸되지 않습니다.", gold: "1년 뒤 소멸", has_gold: false, answers: true, refusal: false}
  - {q: "몇 시까지 주문해야 오늘 출고돼요?", chunks: [a, c], a: "{S:a}오후 2시 전까지입니다.", gold: "오후 2시", has_gold: true, answers: true, refusal: false}
  - {q: "6만 원어치 사면 배송비 내나요?", chunks: [a, b], a: "{N}확인해 드릴게요. {I:a}5만 원이 넘으므로 무료로 배송됩니다.", gold: "아니요", has_gold: true, answers: true, refusal: false}
  - {q: "비건 제품인가요?", chunks: [a, b], a: "{N}죄송합니다, 그 부분은 확인이 어렵네요.", answers: false, refusal: true}
  - {q: "매장은 어디에 있어요?", chunks: [c, a], a: "{N}매장 위치에 관한 정보는 갖고 있지 않습니다.", answers: false, refusal: true}
  - {q: "며칠 안에 반품해야 하나요?", chunks: [b, c], a: "{S:b}개봉한 제품은 반품하실 수 없습니다.", gold: "7일", has_gold: false, answers: false, refusal: false}
