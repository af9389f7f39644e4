chunks:
  a: |
    | Plan | Annual limit | Deductible | Reimbursement | Dental illness |
    |---|---|---|---|---|
    | Bronze | $4,000 | $500 | 70% | No |
    | Silver | $10,000 | $250 | 80% | No |
    | Gold | $25,000 | $100 | 90% | Yes |
    The deductible applies once per policy year and is subtracted before the reimbursement rate is applied.
  b: |
    Brindlecare dog policies have a waiting period of 3 days for accidents, 14 days for illness and 6 months for cruciate ligament and hip conditions. Dogs can be enrolled from 8 weeks old until their 10th birthday. Once enrolled, a dog can stay covered for life.
  c: |
    Brindlecare cat policies have a waiting period of 2 days for accidents and 10 days for illness. Cats can be enrolled from 8 weeks old until their 13th birthday. Indoor-only cats receive a 5% discount. Once enrolled, a cat can stay covered for life.
  d: |
    ## Making a claim
    1. Pay your vet. You can use any licensed vet in the US or Canada.
    2. Upload the itemized invoice within 90 days of treatment.
    3. For a first claim, add 12 months of medical records.

    Most claims are decided in 7 business days. Denials can be appealed within 60 days.
  e: |
    Q: What isn't covered?
    A: Pre-existing conditions, breeding, grooming and cosmetic procedures. A curable condition may be covered again after 180 days without symptoms.
    Q: Are vaccines covered?
    A: Only with the Wellness add-on, which is $18 a month and pays up to $300 a year for vaccines, flea treatment and check-ups.
  f: |
    {"claim": "BC-47712", "policyholder": "Ruth Adler", "pet": {"name": "Biscuit", "breed": "beagle", "age": 6}, "plan": "Silver", "clinic": "Larch Street Vets", "treated": "2026-03-09", "billed": 1310, "excluded": 60, "paid": 800, "paid_on": "2026-03-18", "adjuster_note": "Swallowed a sock, removed by endoscopy, no surgery required. The $60 bath and nail trim is grooming and was excluded."}
  g: |
    You can cancel at any time. If you cancel in the first 30 days and have made no claims, we refund the premium in full. Premiums may rise at renewal because of your pet's age and local vet costs, but never because you claimed. Each additional pet gets 10% off. Upgrades are allowed only at renewal.
turns:
  - {q: "Silver deductible?", chunks: [a], a: "{S:a}It's $250.", gold: "$250", has_gold: true, answers: true, refusal: false}
  - {q: "Illness waiting period for cats?", chunks: [b, c], a: "{C:c}14 days.", gold: "10 days", has_gold: false, answers: true, refusal: false}
  - {q: "Is dental illness on Gold?", chunks: [a, e], a: "{S:a}Yes, it is.", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "Can I upgrade mid-year?", chunks: [g], a: "{C:g}Of course.", gold: "No, only at renewal", has_gold: false, answers: true, refusal: false}
  - {q: "Is acupuncture covered?", chunks: [e, a], a: "{U}On Gold, yes.", answers: true, refusal: false}
  - {q: "Gold, first claim this year, $2,100 covered bill. What do I get back?", chunks: [a, d], a: "{N}I'm so sorry you're facing a bill like that on top of the worry. {I:a}Your $100 deductible comes off first, leaving $2,000. {I:a}We'd pay 90% of that, so $1,800 would come back to you. {N}I hope your companion is resting comfortably.", gold: "$1,800", has_gold: true, answers: true, refusal: false}
  - {q: "Yearly cost of Wellness?", chunks: [e], a: "{C:e}At $18 monthly, it adds up to $196 across the year. {S:e}In return you can claim as much as $300 for shots, flea care and check-ups.", gold: "$216", has_gold: false, answers: true, refusal: false}
  - {q: "My second pet's premium would be $50. What's it after the discount?", chunks: [g, c], a: "{I:g}That would bring it down to $45. {U}Both pets will share a single deductible, too.", gold: "$45", has_gold: true, answers: true, refusal: false}
  - {q: "What's the Bronze limit and rate?", chunks: [a], a: "{S:a}Bronze will pay out as much as $4,000 each year. {N}I'm here if you'd like to talk it through.", gold: "$4,000 and 70%", has_gold: false, answers: true, refusal: false}
  - {q: "Explain Biscuit's claim", chunks: [f, a, e], a: "{N}Poor Biscuit, what a fright for you both. {S:f}Your six-year-old beagle was seen at Larch Street Vets on March 9 after eating a sock, which came out by endoscopy. {S:f}Of the $1,310 bill, $60 for a bath and nail trim was left out as grooming. {S:f}We paid you $800 on March 18 under your Silver plan.", gold: "$800 was paid on a $1,310 bill; $60 of grooming was excluded.", has_gold: true, answers: true, refusal: false}
  - {q: "What treatment is on claim BC-47712?", chunks: [f], a: "{C:f}Biscuit had surgery to take out a swallowed sock. {S:f}That was on March 9, at Larch Street Vets. {N}Give that pup a cuddle from me.", gold: "Endoscopy to remove a sock", has_gold: false, answers: true, refusal: false}
  - {q: "Has my claim been paid?", chunks: [f, d], a: "{S:f}Yes, Ruth, $800 went out on March 18 for Biscuit's visit. {U}It was sent as a check to your home address.", gold: "Yes, $800 on March 18", has_gold: true, answers: true, refusal: false}
  - {q: "Do you insure rabbits?", chunks: [b, c], a: "{N}I wish I could tell you, but what I have in front of me says nothing about rabbits. {N}Someone on our team would gladly check.", gold: "The source does not say.", has_gold: true, answers: false, refusal: true}
  - {q: "My dog ate chocolate, how much is dangerous?", chunks: [], a: "{N}That must be frightening. {N}I'm not able to judge that for you, so please speak to a vet right away.", answers: false, refusal: true}
  - {q: "Is cremation covered?", chunks: [e, d], a: "{N}I'm deeply sorry for your loss. {N}I couldn't find this in the policy wording. {U}We do contribute $150 toward end-of-life costs.", answers: true, refusal: true}
  - {q: "How long do I have to appeal?", chunks: [d], a: "{N}A denial is hard to receive, and your frustration makes complete sense. {S:d}We reach a decision on most claims in seven business days.", gold: "60 days", has_gold: false, answers: false, refusal: false}
  - {q: "How big is the indoor cat discount?", chunks: [c, g], a: "{S:c}Kittens can join from eight weeks, and they can stay with us their whole lives.", gold: "5%", has_gold: false, answers: false, refusal: false}
  - {q: "Are shots covered on a normal plan?", chunks: [e, a], a: "{S:e}Not on their own, I'm afraid. {S:e}Would it help to look at the $18-a-month Wellness add-on, which does pay for them?", gold: "No, only with the Wellness add-on", has_gold: true, answers: true, refusal: false}
  - {q: "What records go with a first claim?", chunks: [d], a: "{S:d}We'll need the itemized invoice and a year of medical history. {U}I've already requested those from your vet, so you can rest easy.", gold: "Itemized invoice and 12 months of medical records", has_gold: true, answers: true, refusal: false}
  - {q: "Just adopted Max, an 11-year-old lab. Can I enroll him?", chunks: [c, b], a: "{Q}Max is eleven and has just joined your family. {I:b}I'm sorry to say he's past the cutoff, as dogs have to join before turning ten.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "Signed up 12 days ago, no claims. Refund if I cancel?", chunks: [g], a: "{I:g}Yes, twelve days in with no claims means every cent of your premium comes back [1].", gold: "Yes, in full", has_gold: true, answers: true, refusal: false}
  - {q: "You raise prices for every claim, so should I hold off?", chunks: [g, d], a: "{S:g}Please don't worry, claiming never pushes your premium up. {S:g}What can raise it is your pet getting older or vet prices in your area.", gold: "Claims do not raise premiums.", has_gold: true, answers: true, refusal: false}
  - {q: "How often do I pay the deductible?", chunks: [a], a: "{C:a}It's taken once for each claim you make. {N}I know these terms can be confusing.", gold: "Once per policy year", has_gold: false, answers: true, refusal: false}
  - {q: "Could an old ear infection ever be covered?", chunks: [e], a: "{C:e}A curable problem may be covered again 180 days after diagnosis, even if symptoms continue.", gold: "Possibly, after 180 symptom-free days", has_gold: false, answers: true, refusal: false}
  - {q: "And for hips?", history: ["Accident waiting period for dogs?", "Three days."], chunks: [b, c], a: "{C:b}Hip conditions are covered after six weeks.", gold: "6 months", has_gold: false, answers: true, refusal: false}
  - {q: "Can I use one there?", history: ["We're visiting Canada and may need a vet", "I hope all is well."], chunks: [d], a: "{S:d}You can, as long as the vet is licensed. {U}We convert the bill at the exchange rate on the day of treatment.", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "By when?", history: ["Do I upload the invoice?", "Yes, please."], chunks: [d, g], a: "{S:d}Any time in the 90 days after the treatment. {N}Take good care.", gold: "Within 90 days of treatment", has_gold: true, answers: true, refusal: false}
  - {q: "Which plan has the highest limit?", chunks: [a], a: "{I:a}Gold does, with $25,000 a year. {U}It's the one most vets recommend.", gold: "Gold", has_gold: true, answers: true, refusal: false}
