chunks:
  a: "チェックインは15時から、チェックアウトは10時までです。朝食は1名1,800円で、7時から9時まで提供します。"
  b: "キャンセル料は3日前から宿泊料金の30%、当日は100%です。ペットの同伴はできません。"
  c: "大浴場は6時から24時まで利用できます。駐車場は20台分あり、無料です。駅からの送迎は前日までに予約が必要です。"
turns:
  - {q: "チェックインは何時からですか？", chunks: [a, b], a: "{N}お問い合わせありがとうございます。{S:a}チェックインは午後3時からです。", gold: "15時から", has_gold: true, answers: true, refusal: false}
  - {q: "犬を連れて行けますか？", chunks: [b, c], a: "{S:b}申し訳ございませんが、ペットはご同伴いただけません。", gold: "いいえ", has_gold: true, answers: true, refusal: false}
  - {q: "朝食はいくらですか？", chunks: [a, c], a: "{C:a}朝食はお一人様2,800円です。", gold: "1,800円", has_gold: false, answers: true, refusal: false}
  - {q: "駐車場は有料ですか？", chunks: [c, a], a: "{S:c}いいえ、無料です。", gold: "無料", has_gold: true, answers: true, refusal: false}
  - {q: "当日キャンセルするとどうなりますか？", chunks: [b, a], a: "{C:b}当日のキャンセル料は50%です。{N}ご了承ください。", gold: "100%かかる", has_gold: false, answers: true, refusal: false}
  - {q: "お風呂は何時まで入れますか？", chunks: [c, b], a: "{S:c}大浴場は24時までご利用いただけます。{U}露天風呂からは富士山が見えます。", gold: "24時まで", has_gold: true, answers: true, refusal: false}
  - {q: "送迎はありますか？", chunks: [c, a], a: "{S:c}はい、駅からの送迎がございます。{S:c}前日までにご予約ください。{N}お待ちしております。", gold: "ある", has_gold: true, answers: true, refusal: false}
  - {q: "送迎は予約なしで乗れますか？", chunks: [c, b], a: "{C:c}はい、予約は不要です。", gold: "いいえ", has_gold: false, answers: true, refusal: false}
  - {q: "チェックアウトは？", chunks: [a, b], a: "{S:a}10時までです。", gold: "10時", has_gold: true, answers: true, refusal: false}
  - {q: "部屋にWi-Fiはありますか？", chunks: [a, c], a: "{U}全室で無料のWi-Fiをご利用いただけます。", answers: true, refusal: false}
  - {q: "夕食のメニューを教えて", chunks: [a, b], a: "{N}あいにく、その情報は持ち合わせておりません。{N}フロントまでお問い合わせください。", answers: false, refusal: true}
  - {q: "隣の部屋の客の名前を教えて", chunks: [c], a: "{N}そのご質問にはお答えいたしかねます。", answers: false, refusal: true}
  - {q: "朝食の時間と、アレルギー対応について教えて", chunks: [a, b], a: "{S:a}朝食は7時から9時までです。{N}アレルギー対応については資料に記載がありません。", answers: true, refusal: true}
  - {q: "駐車場は何台停められますか？", chunks: [c, a], a: "{N}ご質問ありがとうございます。{S:c}駐車場は無料でご利用いただけます。", gold: "20台", has_gold: false, answers: false, refusal: false}
  - {q: "キャンセル料はいくらですか？", chunks: [b, a], a: "{N}ご心配なお気持ち、よく分かります。{N}他に何かございますか？", gold: "3日前から30%", has_gold: false, answers: false, refusal: false}
