chunks:
  a: "The museum is open Tuesday to Sunday from 9:30 am to 5 pm. Last entry is at 4 pm. It is closed on Mondays."
  b: "Admission is $18 for adults and free for children under 12. Audio guides cost $5 and come in six languages."
  c: "Photography without flash is allowed. Large bags must be left in the cloakroom. Food is not permitted in the galleries."
turns:
  - {q: "门票多少钱？", chunks: [b, a], a: "{S:b}成人票18美元，12岁以下儿童免费。", gold: "成人18美元", has_gold: true, answers: true, refusal: false}
  - {q: "周一开门吗？", chunks: [a, c], a: "{C:a}周一正常开放。", gold: "不开", has_gold: false, answers: true, refusal: false}
  - {q: "可以拍照吗？", chunks: [c, b], a: "{S:c}可以拍照，但不能使用闪光灯。{N}祝您参观愉快！", gold: "可以", has_gold: true, answers: true, refusal: false}
  - {q: "最晚几点入馆？", chunks: [a, b], a: "{S:a}下午4点。", gold: "下午4点", has_gold: true, answers: true, refusal: false}
  - {q: "语音导览多少钱？", chunks: [b, c], a: "{C:b}语音导览是免费的。{S:b}共有六种语言。", gold: "5美元", has_gold: false, answers: true, refusal: false}
  - {q: "能带吃的进展厅吗？", chunks: [c, a], a: "{S:c}不好意思，展厅内不允许携带食物。{U}二楼设有咖啡厅。", gold: "不能", has_gold: true, answers: true, refusal: false}
  - {q: "大包怎么办？", chunks: [c, b], a: "{N}好问题。{S:c}大件包需要寄存在衣帽间。", gold: "寄存在衣帽间", has_gold: true, answers: true, refusal: false}
  - {q: "几点开馆？", chunks: [a, b], a: "{S:a}周二至周日上午9点半开馆。", gold: "上午9:30", has_gold: true, answers: true, refusal: false}
  - {q: "怎么去博物馆？", chunks: [a, c], a: "{U}乘坐地铁2号线到公园站即可。", answers: true, refusal: false}
  - {q: "有轮椅可以借吗？", chunks: [c, b], a: "{N}不清楚。", answers: false, refusal: true}
  - {q: "现在有什么特展？", chunks: [a, b], a: "{N}抱歉，根据现有资料我无法回答这个问题。", answers: false, refusal: true}
  - {q: "几点闭馆？", chunks: [a, b], a: "{S:a}博物馆每周二到周日都开放。", gold: "下午5点", has_gold: false, answers: false, refusal: false}
  - {q: "语音导览有几种语言？", chunks: [b, c], a: "{N}谢谢您的提问。{S:b}语音导览的价格是5美元。", gold: "六种", has_gold: false, answers: false, refusal: false}
