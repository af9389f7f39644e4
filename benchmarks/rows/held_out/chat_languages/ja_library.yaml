chunks:
  a: "本は1人10冊まで、2週間借りられます。延長は1回だけ可能です。雑誌の最新号は貸し出しできません。"
  b: "開館時間は9時から20時までです。毎週月曜日は休館です。"
  c: "コピーは白黒1枚10円、カラー1枚50円です。利用カードの作成には住所を確認できる書類が必要です。"
turns:
  - {q: "何冊まで借りられますか？", chunks: [a, b], a: "{S:a}お一人10冊までです。{S:a}貸出期間は14日間です。", gold: "10冊", has_gold: true, answers: true, refusal: false}
  - {q: "最新号の雑誌は借りられますか？", chunks: [a, c], a: "{S:a}恐れ入りますが、最新号は貸し出しておりません。", gold: "いいえ", has_gold: true, answers: true, refusal: false}
  - {q: "休館日はいつですか？", chunks: [b, a], a: "{C:b}毎週火曜日が休館日です。", gold: "月曜日", has_gold: false, answers: true, refusal: false}
  - {q: "カラーコピーはいくら？", chunks: [c, b], a: "{S:c}1枚50円です。{U}コピー機は2階にあります。", gold: "50円", has_gold: true, answers: true, refusal: false}
  - {q: "延長は何回できますか？", chunks: [a, b], a: "{C:a}3回まで延長できます。{N}ご利用ください。", gold: "1回", has_gold: false, answers: true, refusal: false}
  - {q: "何時まで開いていますか？", chunks: [b, c], a: "{S:b}午後8時まで開館しています。", gold: "20時", has_gold: true, answers: true, refusal: false}
  - {q: "カードを作るには何が必要ですか？", chunks: [c, a], a: "{N}ご案内します。{S:c}ご住所が確認できる書類をお持ちください。", gold: "住所を確認できる書類", has_gold: true, answers: true, refusal: false}
  - {q: "自習室はありますか？", chunks: [b, c], a: "{N}すみません、その点は私には分かりかねます。", answers: false, refusal: true}
  - {q: "駐輪場はありますか？", chunks: [b, a], a: "{N}手元の情報からは判断できません。", answers: false, refusal: true}
  - {q: "貸出期間はどのくらいですか？", chunks: [a, b], a: "{S:a}本は1人10冊まで借りられます。", gold: "2週間", has_gold: false, answers: false, refusal: false}
