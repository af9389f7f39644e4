chunks:
  a: |
    | Box | People | Recipes a week | Price per serving | Shipping |
    |---|---|---|---|---|
    | Solo | 1 | 4 | $12 | $9 |
    | Duo | 2 | 3 | $10 | $8 |
    | Family | 4 | 3 | $8 | $6 |
    | Feast | 6 | 4 | $7 | Free |
    Premium recipes add $5 per serving.
  b: |
    You can skip a week, swap recipes or cancel your Panfolk subscription until 11:59 pm five days before delivery. After the cutoff the box is charged and cannot be changed. You can skip up to eight weeks in a row. There is no cancellation fee. Unused credits expire when you cancel.
  c: |
    ## Delivery
    - Boxes arrive Tuesday to Saturday, 8 am to 8 pm.
    - No signature is needed.
    - Ice packs keep food cold for up to 12 hours after drop-off.
    - We do not ship to Alaska, Hawaii or PO boxes.
    - Cook seafood within 2 days, and meat and poultry within 4.
  d: |
    Q: Are your meals safe for allergies?
    A: All kits are packed in a facility that handles peanuts, tree nuts, wheat and soy, so we cannot guarantee against cross-contact. Allergens are listed on each recipe card.
    Q: Which diets do you cover?
    A: Every week has six vegetarian and three vegan recipes. We are not certified kosher or halal.
  e: |
    Refer a friend and they get $40 off their first box. You get a $25 credit once that box has been delivered. You can earn up to ten referral credits a year. Friends must be new customers at a different address. Referral credits expire after 90 days.
  f: |
    Gift cards come in $50, $100 and $150 amounts and are sent by email on the date you choose. They never expire and cannot be exchanged for cash. The recipient needs to create an account to redeem one. Gift cards cannot be combined with first-box offers.
  g: |
    {"order": "PF-90311", "customer": "Bea Holloway", "box": "Duo", "recipes": ["Miso salmon", "Mushroom risotto", "Chicken tinga tacos"], "delivered": "Wednesday 2:14 pm", "left_at": "side porch", "charged": 68, "issue": {"text": "The arborio rice was missing and one lime was moldy. Everything else was cold and fine.", "resolution": "account credit", "amount": 20, "status": "closed"}}
turns:
  - {q: "Do I have to sign for it?", chunks: [c], a: "{S:c}Nope! 📦", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "How many vegan recipes each week?", chunks: [d, a], a: "{C:d}Six! 🌱", gold: "Three", has_gold: false, answers: true, refusal: false}
  - {q: "Do gift cards expire?", chunks: [e, f], a: "{C:f}After 90 days.", gold: "No, never", has_gold: false, answers: true, refusal: false}
  - {q: "Shipping on Feast?", chunks: [a], a: "{S:a}It's on us!", gold: "Free", has_gold: true, answers: true, refusal: false}
  - {q: "Is the chicken organic?", chunks: [d, c], a: "{U}Always! 🐔", answers: true, refusal: false}
  - {q: "Weekly total for the Family box with shipping?", chunks: [a, b], a: "{I:a}Three dinners for four is 12 servings, so $96 of food. {I:a}Sprinkle on shipping and you're at $102 a week! 🍽️", gold: "$102", has_gold: true, answers: true, refusal: false}
  - {q: "My box comes Saturday. When's the cutoff?", chunks: [b, c], a: "{C:b}You've got until 11:59 pm on Wednesday to tinker with it! {N}Happy menu browsing, chef!", gold: "Monday 11:59 pm", has_gold: false, answers: true, refusal: false}
  - {q: "Max I can earn from referrals in a year?", chunks: [e], a: "{I:e}A tasty $250, from ten friends at $25 each! {U}Hit all ten and we'll mail you an apron too.", gold: "$250", has_gold: true, answers: true, refusal: false}
  - {q: "What came in my last box?", chunks: [g, a], a: "{S:g}Your Duo box had miso salmon, mushroom risotto and chicken tinga tacos, Bea! {S:g}It landed on your side porch Wednesday at 2:14 pm and cost $68. {N}Which was your favorite?", gold: "Miso salmon, mushroom risotto, chicken tinga tacos", has_gold: true, answers: true, refusal: false}
  - {q: "What happened with my complaint?", chunks: [g], a: "{S:g}You let us know the rice never showed and a lime had gone moldy. {C:g}We refunded $20 to your card and closed the case. {N}So sorry for the kitchen drama!", gold: "Closed with a $20 account credit", has_gold: false, answers: true, refusal: false}
  - {q: "Where was PF-90311 left?", chunks: [g, c], a: "{S:g}It was dropped on the side porch on Wednesday afternoon. {U}The driver knocked twice and snapped a photo.", gold: "Side porch", has_gold: true, answers: true, refusal: false}
  - {q: "How many calories in the risotto?", chunks: [g, d], a: "{N}My pantry of facts is bare when it comes to calories, sorry! {N}Our care team may be able to dig that up.", gold: "Calories are not given.", has_gold: true, answers: false, refusal: true}
  - {q: "What gift card amounts are there?", chunks: [e], a: "{N}Oh crumbs, gift card amounts aren't something I can see right now.", gold: "$50, $100 and $150", has_gold: false, answers: false, refusal: true}
  - {q: "Can I recycle the ice packs?", chunks: [c], a: "{N}I don't have recycling instructions handy. {U}The gel is plant-based, so just pour it down the sink! ♻️", answers: true, refusal: true}
  - {q: "How much extra are premium recipes?", chunks: [a], a: "{N}Ooh, feeling fancy? {N}Go on, you deserve a treat! ✨", gold: "$5 per serving", has_gold: false, answers: false, refusal: false}
  - {q: "How many weeks in a row can I skip?", chunks: [b], a: "{S:b}Skipping and swapping recipes are both allowed! {S:b}And leaving altogether won't cost you a fee.", gold: "Eight", has_gold: false, answers: false, refusal: false}
  - {q: "Is there a fee to cancel?", chunks: [b, e], a: "{S:b}Not a penny. {S:b}Want to spend your credits first, since they vanish when you cancel?", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "Which days do you deliver?", chunks: [c], a: "{S:c}Tuesday through Saturday! {U}Bon appétit, and look out for the free dessert in your next box! 🍰", gold: "Tuesday to Saturday", has_gold: true, answers: true, refusal: false}
  - {q: "My daughter has a severe peanut allergy. Is it safe?", chunks: [d], a: "{Q}You mentioned your daughter is severely allergic to peanuts. {S:d}Peanuts are handled where we pack, so traces can't be ruled out in any kit. {N}Thank you for checking first. 💚", gold: "Cross-contact cannot be ruled out.", has_gold: true, answers: true, refusal: false}
  - {q: "Can I refer my roommate? We share an apartment.", chunks: [e, f], a: "{I:e}Sadly your roomie won't count, because friends have to live at a different address [1].", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "Since you're halal certified, which box is best for two?", chunks: [d, a], a: "{S:d}Just a heads-up, we don't hold halal certification. {S:a}The box made for two is the Duo, with three recipes weekly.", gold: "Not halal certified; the Duo serves two.", has_gold: true, answers: true, refusal: false}
  - {q: "When do I get my referral credit?", chunks: [e], a: "{C:e}Your $25 lands the moment your friend signs up! {S:e}They'll save $40 on box number one.", gold: "Once the friend's first box is delivered", has_gold: false, answers: true, refusal: false}
  - {q: "How long will it stay cold outside?", chunks: [c, b], a: "{C:c}The ice packs keep everything chilly for 12 hours at the very least! 🧊", gold: "Up to 12 hours", has_gold: false, answers: true, refusal: false}
  - {q: "And Solo?", history: ["Per serving price on Duo?", "$10!"], chunks: [a], a: "{C:a}Solo works out to $9 a serving. {S:a}You get four recipes each week!", gold: "$12", has_gold: false, answers: true, refusal: false}
  - {q: "How soon should I cook them?", history: ["I got salmon and chicken this week", "Yum!"], chunks: [c], a: "{I:c}Get that salmon in the pan within two days! 🐟", gold: "Salmon within 2 days, chicken within 4", has_gold: false, answers: true, refusal: false}
  - {q: "How does she receive it?", history: ["I'd like a gift card for my mom", "How sweet!"], chunks: [f, e], a: "{S:f}It pops into her inbox on whichever day you pick. {U}You can attach a video message as well.", gold: "By email", has_gold: true, answers: true, refusal: false}
  - {q: "Do you ship to Hawaii?", chunks: [c, a], a: "{S:c}Sorry, Hawaii's off our map. {U}Air freight rules for fresh meat are the reason.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "Where do I find allergen info?", chunks: [d], a: "{S:d}Peek at the recipe card, as every one spells out its allergens. {N}Sources: Allergy FAQ", gold: "On each recipe card", has_gold: true, answers: true, refusal: false}
