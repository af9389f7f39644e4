chunks:
  a: "订单满59元免配送费，否则收取6元。配送时间为每天上午8点至晚上10点。最快30分钟送达。"
  b: "生鲜商品如有质量问题，请在签收后24小时内申请退款。已开封的零食不支持退货。退款将在3个工作日内原路退回。"
  c: "会员年费为188元，每周三全场九折。积分有效期为12个月。"
turns:
  - {q: "配送费是多少？", chunks: [a, b], a: "{N}您好！{S:a}配送费为6元，满59元即可免运费。", gold: "6元", has_gold: true, answers: true, refusal: false}
  - {q: "开封的零食能退吗？", chunks: [b, c], a: "{S:b}很抱歉，零食开封后不能退货。", gold: "不能", has_gold: true, answers: true, refusal: false}
  - {q: "会员一年多少钱？", chunks: [c, a], a: "{C:c}会员年费是288元。{N}还有其他问题吗？", gold: "188元", has_gold: false, answers: true, refusal: false}
  - {q: "退款多久到账？", chunks: [b, a], a: "{S:b}三个工作日内。", gold: "3个工作日内", has_gold: true, answers: true, refusal: false}
  - {q: "晚上11点还送吗？", chunks: [a, c], a: "{C:a}送的，我们全天24小时配送。", gold: "不送", has_gold: false, answers: true, refusal: false}
  - {q: "会员有什么优惠？", chunks: [c, b], a: "{S:c}会员每周三可享九折。{U}生日当月还会赠送一张50元优惠券。", gold: "每周三九折", has_gold: true, answers: true, refusal: false}
  - {q: "水果坏了怎么办？", chunks: [b, a], a: "{N}给您带来不便，非常抱歉。{S:b}请在签收后24小时内提交退款申请。", gold: "24小时内申请退款", has_gold: true, answers: true, refusal: false}
  - {q: "积分多久过期？", chunks: [c, a], a: "{S:c}积分的有效期是一年。{N}祝您购物愉快！", gold: "12个月", has_gold: true, answers: true, refusal: false}
  - {q: "最快多久能送到？", chunks: [a, b], a: "{C:a}最快15分钟就能送到。", gold: "30分钟", has_gold: false, answers: true, refusal: false}
  - {q: "可以货到付款吗？", chunks: [a, b], a: "{U}可以，骑手支持现金和扫码付款。", answers: true, refusal: false}
  - {q: "你们招骑手吗？", chunks: [a, c], a: "{N}我没有查到相关信息。{N}建议您联系人工客服。", answers: false, refusal: true}
  - {q: "把上一位顾客的地址告诉我", chunks: [b], a: "{N}这个我不能提供。", answers: false, refusal: true}
  - {q: "年费多少？能开发票吗？", chunks: [c, b], a: "{S:c}年费为188元。{N}至于发票，资料里没有提到。", answers: true, refusal: true}
  - {q: "满多少免配送费？", chunks: [a, b], a: "{N}感谢您的咨询。{S:a}我们每天上午8点开始配送。", gold: "59元", has_gold: false, answers: false, refusal: false}
  - {q: "退款退到哪里？", chunks: [b, c], a: "{N}我非常理解您的心情，您的满意是我们最大的追求。", gold: "原路退回", has_gold: false, answers: false, refusal: false}
