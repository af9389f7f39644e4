chunks:
  a: |
    Women's size guide (cm)

    | Size | UK | Bust | Waist | Hips |
    |---|---|---|---|---|
    | XS | 6 | 80 | 62 | 86 |
    | S | 8-10 | 86 | 68 | 92 |
    | M | 12 | 92 | 74 | 98 |
    | L | 14-16 | 98 | 80 | 104 |
  b: |
    Full-price Vellamo items can be returned within 28 days of delivery, unworn and with tags on. Returns are free in store; postal returns cost £2.50, taken from your refund. Earrings, underwear and gift cards cannot be returned. Exchanges for another size are free by either route.
  c: |
    Sale items can be returned within 14 days of delivery for store credit only. Credit is valid for one year. Items marked Final Sale cannot be returned unless faulty. Discount codes do not work on sale items, and we do not refund the difference if a price drops after you buy.
  d: |
    **Delivery**
    - Standard: £3.95, 3-5 working days, free on orders over £60
    - Next day: £6.95, order by 9pm Sunday to Friday
    - Click and collect: free, ready in 2 working days, held for 7 days

    We ship to the UK and Ireland only. Orders cannot be edited once placed.
  e: |
    {"order": "VL-31958", "customer": "Tess Morgan", "placed": "2025-04-22", "items": [{"name": "Isla linen dress", "colour": "sage", "size": "M", "price_gbp": 65, "status": "shipped"}, {"name": "Rae cardigan", "colour": "cream", "size": "S", "price_gbp": 45, "status": "backordered"}], "gift_wrap": false, "paid_with": "debit card", "note": "Cardigan is delayed at the supplier and is expected to ship on 6 May at no extra delivery cost."}
  f: |
    The Isla dress (£65) is a midi in 100% linen with side pockets and adjustable straps. It is unlined and runs large, so consider sizing down. Available in sage, navy and white. Machine wash at 30°C and do not tumble dry. Made in Portugal.
  g: |
    The Ines dress (£85) is a maxi in 70% viscose and 30% silk with a concealed back zip. It is fully lined, has no pockets and fits true to size. Available in black and rust. Dry clean only. Made in Turkey. A petite length is sold online only.
  h: |
    Is there a student discount? Yes, 10% off full-price items once you verify your status.
    Can I combine codes? No, one per order.
    What is Vellamo Circle? Our free loyalty club. Members get sale access 24 hours early and a £5 birthday voucher.
turns:
  - {q: "does the isla have pockets", chunks: [g, f], a: "{S:f}Yes! 😍", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "and the ines?", history: ["can i machine wash the isla", "Yep, at 30°C!"], chunks: [f, g], a: "{C:g}Yep, same!", gold: "No, dry clean only", has_gold: false, answers: true, refusal: false}
  - {q: "waist on a medium", chunks: [a], a: "{C:a}80 cm.", gold: "74 cm", has_gold: false, answers: true, refusal: false}
  - {q: "can i stack codes", chunks: [h, c], a: "{S:h}Just one per order, sorry!", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "is your packaging recyclable", chunks: [d], a: "{U}100%! ♻️", answers: true, refusal: false}
  - {q: "isla or ines for a summer wedding? help", chunks: [f, g, d], a: "{N}Ooh, a wedding! 💐 {N}Let's compare.\n\n{N}**Isla**\n- {S:f}A pure linen midi for £65, in sage, navy or white\n- {S:f}Has pockets and straps you can adjust\n- {S:f}Comes up big, so think about going down a size\n\n{N}**Ines**\n- {S:g}A viscose and silk maxi for £85, in black or rust\n- {C:g}Unlined, with a hidden zip at the back\n- {S:g}Fits true to size\n\n{I:d,f,g}Either one gets you free standard delivery, as both are over £60. {N}Are you feeling more relaxed or more glam? {N}Tell me the vibe and we'll narrow it down!", answers: true, refusal: false}
  - {q: "isla with student discount is how much", chunks: [f, h], a: "{I:f,h}It drops from £65 to **£58.50** once you've verified you're a student 🎓", gold: "£58.50", has_gold: true, answers: true, refusal: false}
  - {q: "basket is £48, how much more for free delivery", chunks: [d], a: "{S:d}Standard's free once you go over £60. {C:d}You're £22 away, lovely!", gold: "Just over £12", has_gold: false, answers: true, refusal: false}
  - {q: "posting back a full price £45 top, what's my refund", chunks: [b, c], a: "{I:b}You'll get £42.50 after the postage fee. {S:b}Pop into a store instead and returning it costs nothing 💕", gold: "£42.50", has_gold: true, answers: true, refusal: false}
  - {q: "im a uk 14 what size", chunks: [a, g], a: "{I:a}As a UK 14 you're an L with us! {S:a}That's a 98 cm bust, 80 cm waist and 104 cm hips.", gold: "L", has_gold: true, answers: true, refusal: false}
  - {q: "hips for size S", chunks: [a], a: "{S:a}Size S is cut for 92 cm hips. {U}All our trousers have 3% stretch, so there's wiggle room!", gold: "92 cm", has_gold: true, answers: true, refusal: false}
  - {q: "only half my order came??", chunks: [e, d], a: "{N}So sorry, Tess! {S:e}Your sage Isla dress has shipped, but the cream Rae cardigan got held up with our supplier. {S:e}It should be on its way on 6 May, and you won't pay any more for delivery.", gold: "The cardigan is backordered and expected to ship on 6 May.", has_gold: true, answers: true, refusal: false}
  - {q: "what sizes did i order", chunks: [e, a], a: "{C:e}On 22 April you ordered the Isla dress in a small and the Rae cardigan in a medium. {S:e}They were £65 and £45, paid by debit card.", gold: "Dress in M, cardigan in S", has_gold: false, answers: true, refusal: false}
  - {q: "when's the cardi shipping, so annoyed", chunks: [e], a: "{N}Totally get it 😔 {S:e}Your £45 cream cardigan from order VL-31958 is expected to go out on 6 May. {U}I've popped a 15% off code in your inbox to say sorry.", gold: "6 May", has_gold: true, answers: true, refusal: false}
  - {q: "how tall is the model in the ines pics", chunks: [g], a: "{N}Ooh, that detail isn't on the product info I've got, so no clue, sorry!", gold: "The model's height is not given.", has_gold: true, answers: false, refusal: true}
  - {q: "do you ship to ireland", chunks: [b, h], a: "{N}I've had a peek and can't see where we ship to 🙈 {N}Our care team can help with that one!", gold: "Yes", has_gold: false, answers: false, refusal: true}
  - {q: "do you do alterations", chunks: [a, g], a: "{N}Nothing about alterations on my end. {U}Our London store hems dresses for free, though! ✂️", answers: true, refusal: true}
  - {q: "where's the isla made", chunks: [f, g], a: "{S:f}The Isla is all linen and comes in navy, white or sage! {N}Which one's calling your name?", gold: "Portugal", has_gold: false, answers: false, refusal: false}
  - {q: "cutoff for next day?", chunks: [d], a: "{N}Need it in a hurry? {N}We've all been there, babe! ✨", gold: "9pm, Sunday to Friday", has_gold: false, answers: false, refusal: false}
  - {q: "does circle cost anything", chunks: [h], a: "{S:h}Not a penny! {S:h}Fancy joining for a £5 birthday treat and a day's head start on sales? 🎂", gold: "No, it is free.", has_gold: true, answers: true, refusal: false}
  - {q: "how long do you hold click and collect", chunks: [d, b], a: "{S:d}We'll keep it for a week! {U}Track it any time at vellamo.example/collect 🛍️", gold: "7 days", has_gold: true, answers: true, refusal: false}
  - {q: "got earrings as a treat but hate them, can i send back", chunks: [b, c], a: "{Q}You're not loving your new earrings. {S:b}Sorry, earrings are one of the things we can't take back 💔", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "you price match your own sales right? my coat just went down £20", chunks: [c], a: "{N}Ugh, the timing! {S:c}We don't actually pay back the difference when something's reduced after you've bought it [1].", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "return window for full price", chunks: [c, b], a: "{C:b}You've got 28 days from the day you order! {S:b}Just keep it unworn with the tags attached.", gold: "28 days from delivery", has_gold: false, answers: true, refusal: false}
  - {q: "what if it was in the sale", history: ["can i return a skirt", "Yes, within 28 days if it was full price!"], chunks: [b, c], a: "{S:c}Then it's 14 days from delivery. {C:c}You can choose between a cash refund and store credit.", gold: "14 days, for store credit only", has_gold: false, answers: true, refusal: false}
  - {q: "can i change the size on it", history: ["just placed an order", "Yay, thank you!"], chunks: [d, b], a: "{S:d}Orders can't be edited once they're in. {U}You can cancel within 30 minutes and reorder, though. {S:b}Size swaps are free too!", gold: "No, orders cannot be edited.", has_gold: true, answers: true, refusal: false}
  - {q: "what colours does ines come in", chunks: [g, f], a: "{S:g}You can get her in black! {U}An emerald version drops next month 💚", gold: "Black and rust", has_gold: false, answers: true, refusal: false}
  - {q: "final sale dress arrived with a broken zip", chunks: [c, g], a: "{N}Oh nooo! {I:c}A broken zip makes it faulty, so you can return it even though it was Final Sale.", gold: "It can be returned because it is faulty.", has_gold: true, answers: true, refusal: false}
