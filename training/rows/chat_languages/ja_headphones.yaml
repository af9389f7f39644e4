chunks:
  a: "The Aria 2 headphones play for 30 hours on one charge. A full charge takes 2 hours over USB-C. They weigh 240 g."
  b: "They are not waterproof. They can connect to two devices at once. To pair them, hold the power button for 5 seconds."
  c: "The price is $149. They come in black and silver. You can return them within 45 days."
turns:
  - {q: "バッテリーはどのくらい持ちますか？", chunks: [a, b], a: "{S:a}1回の充電で30時間再生できます。", gold: "30時間", has_gold: true, answers: true, refusal: false}
  - {q: "防水ですか？", chunks: [b, c], a: "{C:b}はい、防水仕様です。", gold: "いいえ", has_gold: false, answers: true, refusal: false}
  - {q: "ペアリングの方法は？", chunks: [b, a], a: "{S:b}電源ボタンを5秒間長押ししてください。{U}ランプが青く点滅します。", gold: "電源ボタンを5秒押す", has_gold: true, answers: true, refusal: false}
  - {q: "色は何がありますか？", chunks: [c, a], a: "{S:c}ブラックとシルバーの2色です。{N}ぜひご検討ください。", gold: "黒と銀", has_gold: true, answers: true, refusal: false}
  - {q: "返品期限は？", chunks: [c, b], a: "{C:c}返品は14日以内に限ります。", gold: "45日以内", has_gold: false, answers: true, refusal: false}
  - {q: "重さは？", chunks: [a, c], a: "{S:a}240グラムです。", gold: "240g", has_gold: true, answers: true, refusal: false}
  - {q: "2台同時に接続できますか？", chunks: [b, c], a: "{N}ご質問ありがとうございます。{S:b}はい、2台の機器に同時に接続できます。", gold: "はい", has_gold: true, answers: true, refusal: false}
  - {q: "お風呂で使えますか？", chunks: [b, a], a: "{I:b}残念ながら防水ではないため、お風呂では使えません。", gold: "いいえ", has_gold: true, answers: true, refusal: false}
  - {q: "ケースは付いていますか？", chunks: [c, a], a: "{U}専用のハードケースが付属しています。", answers: true, refusal: false}
  - {q: "どこで作られていますか？", chunks: [a, b], a: "{N}わかりません。", answers: false, refusal: true}
  - {q: "保証期間は？", chunks: [c, b], a: "{N}お調べしましたが、保証についての情報は見つかりませんでした。", answers: false, refusal: true}
  - {q: "充電に何時間かかりますか？", chunks: [a, b], a: "{S:a}充電にはUSB-Cを使います。", gold: "2時間", has_gold: false, answers: false, refusal: false}
  - {q: "値段はいくらですか？", chunks: [c, a], a: "{N}ご興味をお持ちいただき嬉しいです。{S:c}45日以内なら返品できます。", gold: "149ドル", has_gold: false, answers: false, refusal: false}
