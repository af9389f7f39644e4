chunks:
  a: "The bus to the airport leaves every 20 minutes and takes 55 minutes. The first bus is at 5:10 am."
  b: "A single ticket is $14 and a return is $24. Each passenger may bring two suitcases. Cash is not accepted on board."
turns:
  - {q: "空港までどのくらいかかりますか？", chunks: [a, b], a: "{S:a}所要時間は55分です。{N}お気をつけて。", gold: "55分", has_gold: true, answers: true, refusal: false}
  - {q: "車内で現金は使えますか？", chunks: [b, a], a: "{C:b}はい、現金でお支払いいただけます。", gold: "いいえ", has_gold: false, answers: true, refusal: false}
  - {q: "往復はいくらですか？", chunks: [b, a], a: "{S:b}往復は24ドルです。{U}有効期間は30日間です。", gold: "24ドル", has_gold: true, answers: true, refusal: false}
  - {q: "始発は何時ですか？", chunks: [a, b], a: "{C:a}始発は午前6時10分です。", gold: "5時10分", has_gold: false, answers: true, refusal: false}
  - {q: "スーツケースはいくつ持ち込めますか？", chunks: [b, a], a: "{S:b}お一人2個までです。", gold: "2個", has_gold: true, answers: true, refusal: false}
  - {q: "バスの間隔は？", chunks: [a, b], a: "{N}お答えします。{S:a}20分ごとに運行しています。", gold: "20分ごと", has_gold: true, answers: true, refusal: false}
  - {q: "トイレはありますか？", chunks: [a, b], a: "{N}申し訳ありません、確認できる資料がございません。", answers: false, refusal: true}
  - {q: "最終バスは何時？", chunks: [a, b], a: "{N}ちょっと分からないです。", answers: false, refusal: true}
  - {q: "片道はいくらですか？", chunks: [b, a], a: "{S:b}車内では現金をご利用いただけません。", gold: "14ドル", has_gold: false, answers: false, refusal: false}
  - {q: "一番早いバスは何時に出ますか？", chunks: [a, b], a: "{N}いつもご利用いただき、誠にありがとうございます。", gold: "5時10分", has_gold: false, answers: false, refusal: false}
