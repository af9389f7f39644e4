chunks:
  a: |
    | Account | Monthly fee | Daily ATM limit | Foreign transaction fee | Minimum opening deposit |
    |---|---|---|---|---|
    | Everyday | $5 | $500 | 3% | $25 |
    | Plus | $12 | $800 | 1% | $100 |
    | Premier | $25 | $1,500 | 0% | $1,000 |
    | Student | $0 | $300 | 2% | $10 |
    The Everyday fee is waived in months with direct deposits of at least $750.
  b: |
    Domestic wires from Harlow Creek Bank cost $20 to send and are free to receive. Wires submitted before 4 pm Eastern on a business day are sent the same day. The online limit is $50,000 per day; larger wires must be arranged in a branch with photo ID.
  c: |
    International wires cost $45 to send and $15 to receive. The cut-off is 2 pm Eastern. Funds usually arrive in three to five business days, and intermediary banks may deduct their own charges. You need the recipient's IBAN and SWIFT code. A wire can be cancelled within 30 minutes of submission.
  d: |
    ## Lost or stolen card
    1. Freeze the card in the app under **Cards > Freeze**.
    2. Order a replacement. Standard delivery is free and takes 7 business days; express is $18 and takes 2.
    3. Dispute unknown charges within 60 days of the statement date.

    Your PIN stays the same. Recurring payments continue while a card is frozen.
  e: |
    Q: What is the overdraft fee?
    A: $28 per item, with at most three fees per day. No fee applies if you are overdrawn by $20 or less.
    Q: Can I turn overdrafts off?
    A: Yes, in Settings. Card purchases that exceed your balance will then be declined. Student accounts cannot be overdrawn.
  f: |
    Product: 12-month certificate of deposit
    Holder: Tobias Renn
    Principal: $8,000
    APY: 4.0%
    Opened: March 3, 2026
    Matures: March 3, 2027
    Auto-renew: No
    Payout account: Plus checking ending 4471
    Early withdrawal penalty: 90 days of interest
    Beneficiary: Clara Renn (sister)
    Branch: Millbrook
  g: |
    You can deposit checks with the mobile app, up to $5,000 per day. Sign the back and write "for mobile deposit only". The first $225 is available on the next business day and the remainder within three business days. Keep the paper check for 14 days. Foreign checks are not accepted.
turns:
  - {q: "Plus monthly fee?", chunks: [a], a: "{S:a}$12.", gold: "$12", has_gold: true, answers: true, refusal: false}
  - {q: "ATM limit on Everyday?", chunks: [a, e], a: "{C:a}$800 a day.", gold: "$500", has_gold: false, answers: true, refusal: false}
  - {q: "Will my PIN change with a new card?", chunks: [d], a: "{S:d}No.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "Can I deposit a foreign check in the app?", chunks: [g, c], a: "{C:g}Yes, you can.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "Are branches open Saturdays?", chunks: [b], a: "{U}Yes, until noon.", answers: true, refusal: false}
  - {q: "I have Everyday and spent $400 abroad. Fee?", chunks: [a, c], a: "{I:a}$12, which is 3% of your $400.", gold: "$12", has_gold: true, answers: true, refusal: false}
  - {q: "Most I can be charged in overdraft fees in a day?", chunks: [e], a: "{S:e}Three fees max, $28 each. {C:e}That's $74.", gold: "$84", has_gold: false, answers: true, refusal: false}
  - {q: "What does Premier cost per year?", chunks: [a, f], a: "{I:a}$300 a year. {U}Pay upfront and you get one month free.", gold: "$300", has_gold: true, answers: true, refusal: false}
  - {q: "Which account has no foreign fee?", chunks: [c, a], a: "{S:a}Premier. {S:a}Takes $1,000 to open.", gold: "Premier", has_gold: true, answers: true, refusal: false}
  - {q: "Tell me about my CD", chunks: [f], a: "{S:f}You put $8,000 into a one-year CD at 4% APY on March 3, 2026. {S:f}It matures March 3, 2027 and won't roll over. {S:f}The money goes to your Plus checking (4471). {S:f}Your sister Clara is the beneficiary.", gold: "$8,000 at 4.0% APY, maturing March 3, 2027", has_gold: true, answers: true, refusal: false}
  - {q: "What happens when my CD matures?", chunks: [f, a], a: "{S:f}Your $8,000 CD comes due on March 3, 2027. {C:f}It then renews by itself for another term. {S:f}Cashing out early costs 90 days' interest.", gold: "It pays out to Plus checking ending 4471.", has_gold: false, answers: true, refusal: false}
  - {q: "Who's on the CD and which branch holds it?", chunks: [f], a: "{S:f}Tobias Renn holds it, with Clara Renn as beneficiary. {S:f}It's at Millbrook. {U}Your banker there is Dana Whitlock.", gold: "Tobias Renn, beneficiary Clara Renn; Millbrook", has_gold: true, answers: true, refusal: false}
  - {q: "30 year mortgage rate?", chunks: [f, a], a: "{N}No mortgage rates in what I can see. {N}Ask a branch.", answers: false, refusal: true}
  - {q: "How long do I keep the check after mobile deposit?", chunks: [b, d], a: "{N}That one's not in the articles I pulled up.", gold: "14 days", has_gold: false, answers: false, refusal: true}
  - {q: "Do you have safe deposit boxes?", chunks: [g], a: "{N}My sources don't say. {U}Most of our branches rent them from $60 a year.", answers: true, refusal: true}
  - {q: "What's the cutoff for international wires?", chunks: [b, c], a: "{S:c}You'll need an IBAN and SWIFT code for the recipient. {S:c}Sending is $45.", gold: "2 pm Eastern", has_gold: false, answers: false, refusal: false}
  - {q: "How do I avoid the Everyday fee?", chunks: [a], a: "{N}Fair question. {N}Nobody likes fees. {N}Anything else?", gold: "Direct deposits of at least $750 a month", has_gold: false, answers: false, refusal: false}
  - {q: "Lost my card, what now", chunks: [d, e], a: "{N}Sorry to hear it. {S:d}Freeze it in the app, then order a new one. {S:d}Want the two-business-day express option for $18?", gold: "Freeze it in the app and order a replacement.", has_gold: true, answers: true, refusal: false}
  - {q: "How long to dispute a charge?", chunks: [d], a: "{S:d}60 days from the statement date. {U}Call the fraud desk at 555-0142 to start.", gold: "60 days from the statement date", has_gold: true, answers: true, refusal: false}
  - {q: "I'm overdrawn by $14. Will I be charged?", chunks: [e, a], a: "{Q}You're $14 under. {I:e}That's inside the $20 cushion, so no fee.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "I need to wire $70,000 domestically for my house closing. Online ok?", chunks: [b, c], a: "{N}Congrats on the house. {I:b}No, $70,000 is over the online cap. {S:b}Go to a branch and bring photo ID [1].", gold: "No, it must be done in a branch.", has_gold: true, answers: true, refusal: false}
  - {q: "Freezing stops my subscriptions too, right?", chunks: [d], a: "{C:d}Right, recurring payments are blocked until you unfreeze.", gold: "No, recurring payments continue.", has_gold: false, answers: true, refusal: false}
  - {q: "Will the recipient abroad get the full amount?", chunks: [c], a: "{C:c}No, intermediary banks always take a cut. {S:c}Expect it there in 3-5 business days.", gold: "Not necessarily; intermediary banks may deduct charges.", has_gold: false, answers: true, refusal: false}
  - {q: "Mobile deposit limit?", chunks: [g, b], a: "{C:g}Up to $5,000 per week. {S:g}Remember to endorse the back.", gold: "$5,000 per day", has_gold: false, answers: true, refusal: false}
  - {q: "And receiving?", history: ["Cost to send a domestic wire?", "$20."], chunks: [c, b], a: "{S:b}Incoming domestic wires cost nothing. {N}[Source: Wire transfers]", gold: "Free", has_gold: true, answers: true, refusal: false}
  - {q: "Can I undo it?", history: ["Just sent a wire to Spain.", "OK. What do you need?"], chunks: [c], a: "{S:c}Yes, within half an hour of submitting. {U}The fee is refunded too.", gold: "Yes, within 30 minutes", has_gold: true, answers: true, refusal: false}
  - {q: "When can I use the money?", history: ["I deposited a check by phone.", "Got it."], chunks: [g], a: "{S:g}$225 of it clears the next business day.", gold: "$225 next business day, the rest within three business days", has_gold: false, answers: true, refusal: false}
  - {q: "Can I switch that off?", history: ["What's the overdraft fee?", "$28 per item."], chunks: [e, d], a: "{S:e}Yes, under Settings. {U}Takes 24 hours to apply. {S:e}After that your card is refused if you lack the funds.", gold: "Yes, in Settings", has_gold: true, answers: true, refusal: false}
