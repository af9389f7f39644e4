chunks:
  a: "The free plan allows 100 notes. Pro costs $6 a month and has no limit. Students get Pro at half price."
  b: "Notes can be exported as PDF or Markdown. Offline editing works only on mobile. Version history is kept for 90 days."
turns:
  - {q: "免费版能建多少条笔记？", chunks: [a, b], a: "{S:a}免费版最多可以创建100条笔记。", gold: "100条", has_gold: true, answers: true, refusal: false}
  - {q: "电脑上能离线编辑吗？", chunks: [b, a], a: "{C:b}可以，电脑端支持离线编辑。", gold: "不能", has_gold: false, answers: true, refusal: false}
  - {q: "能导出什么格式？", chunks: [b, a], a: "{S:b}可以导出为PDF或Markdown。{U}也可以一键同步到印象笔记。", gold: "PDF或Markdown", has_gold: true, answers: true, refusal: false}
  - {q: "学生有优惠吗？", chunks: [a, b], a: "{S:a}有的，学生购买Pro可享半价。{N}欢迎使用！", gold: "有", has_gold: true, answers: true, refusal: false}
  - {q: "历史版本保留多久？", chunks: [b, a], a: "{C:b}历史版本保留30天。", gold: "90天", has_gold: false, answers: true, refusal: false}
  - {q: "Pro多少钱？", chunks: [a, b], a: "{S:a}每月6美元。", gold: "每月6美元", has_gold: true, answers: true, refusal: false}
  - {q: "支持手写吗？", chunks: [b, a], a: "{N}关于这一点，我暂时给不了您答案。", answers: false, refusal: true}
  - {q: "帮我破解别人的账号", chunks: [a], a: "{N}恕我不能协助。", answers: false, refusal: true}
  - {q: "Pro每个月多少钱？", chunks: [a, b], a: "{S:a}Pro版没有笔记数量限制。", gold: "6美元", has_gold: false, answers: false, refusal: false}
  - {q: "历史记录能存几天？", chunks: [b, a], a: "{N}您的问题很好，我们一直重视用户体验。", gold: "90天", has_gold: false, answers: false, refusal: false}
