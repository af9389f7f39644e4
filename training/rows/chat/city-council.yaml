chunks:
  a: |
    Bin collections in Eastwold
    | Area | General waste | Recycling | Garden waste |
    |---|---|---|---|
    | Northgate | Monday | Thursday | Friday |
    | Old Town | Tuesday | Friday | Monday |
    | Ferry Side | Wednesday | Monday | Thursday |
    Put bins out by 6.30am. Report a missed collection within 2 working days.
  b: |
    A resident parking permit costs £84 a year for the first vehicle and £150 for the second. Each household can hold no more than 2. Electric vehicles get 50% off. You need proof of address dated within the last 3 months. A permit does not guarantee a space.
  c: |
    A business parking permit costs £310 a year. Each business can hold up to 5. Permits are valid Monday to Saturday and can be shared between vehicles. You need a current business rates bill. Applications take up to 10 working days. There is no discount for electric vehicles.
  d: |
    ## Bulky waste
    We collect up to 3 items for £27. Each extra item is £8.
    - We take sofas, beds, fridges and washing machines.
    - We do not take paint, tyres or rubble.
    - Leave items at the front boundary. Crews cannot enter your home.

    Residents who get Pension Credit have one free collection a year.
  e: |
    Q: Can I get a council tax discount?
    A: If you are the only adult in your home you get 25% off. Homes occupied only by full-time students are exempt.
    Q: How do I pay?
    A: In 10 instalments from April to January, or 12 on request. Tell us about a change of circumstances within 21 days.
  f: |
    Report reference: HW-60418
    Type: Pothole
    Location: Outside 42 Cooper Lane
    Reported by: Mr Alan Frith, 4 November
    Inspected: 6 November
    Depth: 55 mm
    Priority: 2 (repair within 28 days)
    Contractor: Stannard Roads
    Status: Scheduled
    Inspector's comment: Close to the school crossing. Cones placed. Work must be done outside school hours. No road closure needed.
  g: |
    A parking penalty is £70, reduced to £35 if paid within 14 days of issue. You can challenge it online or by post within 28 days. Do not pay if you want to challenge, because payment closes the case. Unpaid penalties may be passed to enforcement agents.
turns:
  - {q: "Recycling day in Old Town?", chunks: [a], a: "{C:a}Thursday.", gold: "Friday", has_gold: false, answers: true, refusal: false}
  - {q: "General waste day for Ferry Side", chunks: [a, d], a: "{S:a}Wednesdays.", gold: "Wednesday", has_gold: true, answers: true, refusal: false}
  - {q: "Will you take old tyres?", chunks: [d], a: "{S:d}No.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "How many resident permits can a household have?", chunks: [c, b], a: "{C:b}Up to 5.", gold: "2", has_gold: false, answers: true, refusal: false}
  - {q: "What colour is the garden bin?", chunks: [a], a: "{U}Brown.", answers: true, refusal: false}
  - {q: "Cost for 5 bulky items?", chunks: [d, a], a: "{I:d}It will cost £43. {I:d}This is £27 for the first 3 and £16 for the other 2.", gold: "£43", has_gold: true, answers: true, refusal: false}
  - {q: "Ticket issued 3 March. Last day for the lower rate?", chunks: [g], a: "{C:g}Pay by 27 March to get the lower rate. {S:g}The reduced amount is £35.", gold: "17 March", has_gold: false, answers: true, refusal: false}
  - {q: "Resident permit for my only car, it's electric", chunks: [b, c], a: "{I:b}You'll pay £42 a year, which is half the usual price. {U}You can also use council charging points for free.", gold: "£42 a year", has_gold: true, answers: true, refusal: false}
  - {q: "All collection days for Northgate please", chunks: [a], a: "{S:a}In Northgate we collect rubbish on Monday and recycling on Thursday. {S:a}Your bins need to be outside by half past six in the morning.", gold: "General Monday, recycling Thursday, garden Friday", has_gold: false, answers: true, refusal: false}
  - {q: "What's happening with my pothole report?", chunks: [f], a: "{S:f}You told us about the pothole outside 42 Cooper Lane on 4 November. {I:f}We inspected it 2 days later. {S:f}It's 55 mm deep and has been coned off. {S:f}Stannard Roads is scheduled to fix it, with a 28-day target. {N}Thank you for reporting it.", gold: "Inspected and scheduled for repair within 28 days", has_gold: true, answers: true, refusal: false}
  - {q: "Will the Cooper Lane repair disrupt anything?", chunks: [f, g], a: "{S:f}The pothole is near a school crossing, so the crew will avoid school hours. {C:f}The road will have to be shut while they work.", gold: "No road closure; work is outside school hours.", has_gold: false, answers: true, refusal: false}
  - {q: "Who is fixing HW-60418?", chunks: [f], a: "{S:f}Stannard Roads has the job, which is rated priority 2. {U}The inspector found that a leaking water main caused the damage.", gold: "Stannard Roads", has_gold: true, answers: true, refusal: false}
  - {q: "How do I get an allotment?", chunks: [d, e], a: "{N}This service has no guidance on allotments. {N}Contact the council for help.", gold: "No information on allotments.", has_gold: true, answers: false, refusal: true}
  - {q: "Can you tell me if my neighbour has paid his council tax?", chunks: [e], a: "{N}I cannot help with that. {N}Nothing I have been given shows it.", answers: false, refusal: true}
  - {q: "How much are visitor permits?", chunks: [b, c], a: "{N}Visitor permits are not listed in these pages. {U}They cost £15 for a book of 10.", answers: true, refusal: true}
  - {q: "What does a business permit cost?", chunks: [c], a: "{S:c}You can use a business permit in more than one vehicle. {S:c}To apply, you'll need your latest rates bill.", gold: "£310 a year", has_gold: false, answers: false, refusal: false}
  - {q: "How long do I have to challenge a parking fine?", chunks: [g, b], a: "{N}We understand that getting a fine is upsetting. {S:g}Challenges can be made on the internet or by letter.", gold: "28 days", has_gold: false, answers: false, refusal: false}
  - {q: "When are council tax instalments due?", chunks: [e], a: "{S:e}There are 10, starting in April and ending in January. {S:e}Do you want to ask to spread them over 12 instead?", gold: "April to January", has_gold: true, answers: true, refusal: false}
  - {q: "My bin was missed. How long do I have to tell you?", chunks: [a], a: "{N}Sorry about that. {S:a}You have 2 working days. {U}Text MISSED to 60555 to report it.", gold: "2 working days", has_gold: true, answers: true, refusal: false}
  - {q: "I live alone and my council tax is £1,600 before discounts. What should I pay?", chunks: [e, g], a: "{Q}You live on your own and your full bill is £1,600. {I:e}With a quarter taken off, you should pay £1,200.", gold: "£1,200", has_gold: true, answers: true, refusal: false}
  - {q: "I'm on Pension Credit and haven't had a collection before. Need a bed gone.", chunks: [d], a: "{I:d}We can take your bed for free, using your one yearly collection. {S:d}Put it at the front edge of your property, as the crew cannot come inside.", gold: "It will be collected free.", has_gold: true, answers: true, refusal: false}
  - {q: "I have to pay first and then appeal the ticket, yes?", chunks: [g], a: "{C:g}Yes, pay first and then send your challenge. {S:g}You have 28 days to challenge.", gold: "No, paying closes the case.", has_gold: false, answers: true, refusal: false}
  - {q: "Are student houses exempt from council tax?", chunks: [e], a: "{C:e}A home is exempt as long as at least one person there is a student, full or part time.", gold: "Only if all occupants are full-time students", has_gold: false, answers: true, refusal: false}
  - {q: "What proof do I need?", history: ["I want a resident permit", "I can help with that."], chunks: [b, c], a: "{C:b}You need something showing your address that is more than 3 months old.", gold: "Proof of address from the last 3 months", has_gold: false, answers: true, refusal: false}
  - {q: "Does that mean I always get a spot?", history: ["My resident permit arrived", "Good to hear."], chunks: [b], a: "{S:b}Having a permit is no promise that a space will be free [1].", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "And if I ignore it?", history: ["How much is a parking penalty?", "£70."], chunks: [g], a: "{S:g}We might hand the debt to enforcement agents. {U}You will also get 3 points on your licence.", gold: "It may go to enforcement agents.", has_gold: true, answers: true, refusal: false}
  - {q: "How long does a business permit take?", chunks: [c, b], a: "{S:c}Allow as long as 10 working days. {U}You can park with your email receipt while you wait.", gold: "Up to 10 working days", has_gold: true, answers: true, refusal: false}
  - {q: "My partner moved in. Do I need to tell council tax?", chunks: [e, b], a: "{I:e}Yes, let us know within 3 weeks of your partner moving in. {N}Related page: Council tax discounts", gold: "Yes, within 21 days", has_gold: true, answers: true, refusal: false}
