chunks:
  a: "A day lift pass is $72, and children under 6 ski free. Lifts run from 8:30 am to 4 pm. There is no night skiing."
  b: "Ski rental is $35 a day and includes a helmet. Group lessons last two hours."
turns:
  - {q: "리프트권은 얼마예요?", chunks: [a, b], a: "{S:a}1일 리프트권은 72달러입니다. {N}즐거운 시간 보내세요!", gold: "72달러", has_gold: true, answers: true, refusal: false}
  - {q: "야간 스키 되나요?", chunks: [a, b], a: "{C:a}네, 야간 스키도 운영합니다.", gold: "아니요", has_gold: false, answers: true, refusal: false}
  - {q: "대여에 헬멧도 포함인가요?", chunks: [b, a], a: "{S:b}네, 헬멧이 포함되어 있습니다. {U}고글은 5달러에 빌릴 수 있습니다.", gold: "네", has_gold: true, answers: true, refusal: false}
  - {q: "단체 강습은 몇 시간이에요?", chunks: [b, a], a: "{C:b}단체 강습은 4시간 동안 진행됩니다.", gold: "2시간", has_gold: false, answers: true, refusal: false}
  - {q: "리프트는 몇 시에 끝나요?", chunks: [a, b], a: "{S:a}오후 4시에 끝납니다.", gold: "오후 4시", has_gold: true, answers: true, refusal: false}
  - {q: "다섯 살 아이도 돈을 내나요?", chunks: [a, b], a: "{I:a}아니요, 6세 미만은 무료입니다.", gold: "아니요", has_gold: true, answers: true, refusal: false}
  - {q: "셔틀버스 있어요?", chunks: [a, b], a: "{N}그건 저도 모르겠어요.", answers: false, refusal: true}
  - {q: "오늘 눈 상태 어때요?", chunks: [b, a], a: "{N}실시간 정보는 제가 안내해 드릴 수 없습니다.", answers: false, refusal: true}
  - {q: "스키 대여료는 얼마예요?", chunks: [b, a], a: "{S:b}스키를 빌리시면 헬멧도 함께 드립니다.", gold: "35달러", has_gold: false, answers: false, refusal: false}
  - {q: "리프트는 몇 시에 시작해요?", chunks: [a, b], a: "{N}관심 가져 주셔서 정말 감사합니다.", gold: "오전 8시 30분", has_gold: false, answers: false, refusal: false}
