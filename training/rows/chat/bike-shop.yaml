chunks:
  a: |
    | Service | Price | Turnaround | Gears tuned | Wheels trued | Bearings greased |
    |---|---|---|---|---|---|
    | Safety Check | £25 | Same day | ✗ | ✗ | ✗ |
    | Bronze | £45 | 2 days | ✓ | ✗ | ✗ |
    | Silver | £75 | 3 days | ✓ | ✓ | ✗ |
    | Gold | £140 | 5 days | ✓ | ✓ | ✓ |

    Parts are charged separately.
  b: |
    The Tern Hill Roamer is our everyday e-bike. It has an aluminium frame, a 400 Wh removable battery and hydraulic disc brakes, and weighs 22 kg. Range is up to 50 miles in Eco mode. A full charge takes 4 hours. Mudguards and lights are included. Price: £1,600.
  c: |
    The Tern Hill Hauler is our cargo e-bike. It has a steel frame and a 600 Wh battery, and weighs 34 kg. Range is up to 40 miles. A full charge takes 6 hours. The rear rack carries 70 kg or two child seats, which are sold separately. Price: £2,900.
  d: |
    ### Warranty
    - Frames: 5 years, original owner only
    - Motors and batteries: 2 years
    - Not covered: tyres, chains, brake pads and crash damage

    Every new bike includes one free tune-up, to be used within 8 weeks of collection. Bring your receipt for any claim.
  e: |
    Job card 5572
    Customer: Gwen Ashby
    Bike: green Corvid tourer
    Service: Silver (£75)
    Parts: chain £22, rear brake pads £13
    Deposit paid: £20
    Mechanic: Idris
    Status: ready for collection
    Notes: Clicking was a loose left pedal, now tightened. Front tyre is worn but customer declined a replacement.
  f: |
    Spoke & Sparrow is at 14 Mill Lane, open Tuesday to Saturday from 9am to 6pm. Test rides are free and last up to 30 minutes; leave photo ID with us. We hire hybrids for £18 a day, helmet and lock included. We don't buy second-hand bikes or take part-exchange.
  g: |
    Can I return things? Unused accessories and clothing can come back within 21 days of purchase. Helmets can't be returned once the box is opened.
    Can I spread the cost? Bikes over £500 qualify for 0% finance over 12 months with a 10% deposit, subject to a credit check.
turns:
  - {q: "open mondays?", chunks: [f], a: "{I:f}Afraid not!", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "how much is bronze", chunks: [a, e], a: "{S:a}£45, plus parts.", gold: "£45", has_gold: true, answers: true, refusal: false}
  - {q: "roamer charge time", chunks: [c, b], a: "{C:b}Six hours.", gold: "4 hours", has_gold: false, answers: true, refusal: false}
  - {q: "and the battery?", history: ["how long is the frame warranty", "Five years."], chunks: [d], a: "{C:d}Same, five years.", gold: "2 years", has_gold: false, answers: true, refusal: false}
  - {q: "does the hauler come in red", chunks: [c], a: "{U}It does, yeah.", answers: true, refusal: false}
  - {q: "what do i still owe on my repair", chunks: [e, a], a: "{N}Right, let's tot it up. {S:e}The Silver service is £75, then there's £22 for the chain and £13 for the back pads. {I:e}That's £110 all in, and knocking off the twenty quid you've already put down leaves £90 to pay. {N}See you soon, Gwen!", gold: "£90", has_gold: true, answers: true, refusal: false}
  - {q: "deposit if i finance the Roamer?", chunks: [b, g, c], a: "{S:b,g}So the Roamer's £1,600 and we ask for ten percent up front. {C:b,g}That has you putting down £180. {S:g}There's a credit check as well, mind.", gold: "£160", has_gold: false, answers: true, refusal: false}
  - {q: "hire for 3 days how much", chunks: [f, a], a: "{I:f}Three days on one of our hybrids works out at £54, and that's with a helmet and lock thrown in. {N}Hope the weather's kind to you!", gold: "£54", has_gold: true, answers: true, refusal: false}
  - {q: "whats in the silver service", chunks: [a], a: "{N}Ah, good one to ask about. {C:a}For £75 we tune your gears, true the wheels and grease the bearings. {S:a}You'd have it back in three days, and any parts go on top.", gold: "Gear tuning and wheel truing", has_gold: true, answers: true, refusal: false}
  - {q: "how long does gold take", chunks: [a, d], a: "{S:a}Gold's a five-day job, and it covers gears, wheels and bearings. {U}We'll lend you a courtesy bike in the meantime so you're not stuck on the bus.", gold: "5 days", has_gold: true, answers: true, refusal: false}
  - {q: "is my bike done", chunks: [e, f], a: "{S:e}It is, your green Corvid's ready to pick up! {S:e}Idris gave it the Silver service along with a new chain and rear pads, and that clicking turned out to be the left pedal working loose, which has been nipped up. {S:e}The front tyre's worn, but you'd said no to a new one so it's been left. {S:f}We're in Tuesday to Saturday, nine till six, over at 14 Mill Lane. {N}Give us a shout if anything's not clear.", gold: "Yes, it is ready for collection.", has_gold: true, answers: true, refusal: false}
  - {q: "what parts did you change", chunks: [e], a: "{C:e}Idris swapped the chain and the front brake pads on your tourer. {S:e}Those were £22 and £13 respectively.", gold: "The chain and rear brake pads", has_gold: false, answers: true, refusal: false}
  - {q: "did you find the clicking noise", chunks: [e, a], a: "{S:e}We did, it was just a loose pedal on the left and it's tight again now. {U}Idris took it for a two-mile spin afterwards and didn't hear a peep.", gold: "Yes, a loose left pedal", has_gold: true, answers: true, refusal: false}
  - {q: "do you do bike fitting", chunks: [a, f], a: "{N}You know what, I've had a good rummage and can't see a word about fittings either way. {N}Best ask the folks in the shop.", answers: false, refusal: true}
  - {q: "how heavy is the hauler", chunks: [b, d], a: "{N}Honestly, I've only got the Roamer's specs in front of me, so I couldn't tell you for the Hauler.", gold: "34 kg", has_gold: false, answers: false, refusal: true}
  - {q: "can you deliver a bike", chunks: [f, g], a: "{N}Hmm, there's nothing in my notes on delivery. {U}We do drop bikes off free within ten miles of the shop, though.", gold: "No information on delivery.", has_gold: true, answers: true, refusal: true}
  - {q: "Whats the range on the Roamer", chunks: [b, c], a: "{N}Oh, the Roamer, glad you asked! {S:b}The battery lifts right out, and you get mudguards and lights with it as well as hydraulic discs. {N}Anything else you're curious about?", gold: "Up to 50 miles", has_gold: false, answers: false, refusal: false}
  - {q: "how many days to return a jersey", chunks: [g], a: "{N}No worries, these things happen. {S:g}We do take clothing back if it's not been used.", gold: "21 days", has_gold: false, answers: false, refusal: false}
  - {q: "price of the cargo one?", chunks: [c, f], a: "{S:c}The Hauler will set you back £2,900. {S:f}Fancy popping in for a free test ride of up to half an hour?", gold: "£2,900", has_gold: true, answers: true, refusal: false}
  - {q: "do child seats come with it", history: ["can the hauler take kids", "Yep, the rack fits two child seats."], chunks: [c], a: "{S:c}No, you buy those separately. {U}Shall I put a pair aside for you at our bundle price of £150?", gold: "No, sold separately", has_gold: true, answers: true, refusal: false}
  - {q: "bought my bike used off a mate, frame has cracked. covered?", chunks: [d, f], a: "{N}Oof, that's rotten luck. {Q}You got it second-hand from a friend. {I:d}The frame warranty stays with the first owner, so I'm afraid you're not covered.", gold: "No, original owner only", has_gold: true, answers: true, refusal: false}
  - {q: "i opened the helmet box and it doesnt fit", chunks: [g, d], a: "{N}Ah, what a pain. {I:g}Sorry, with the box opened we can't take it back.", gold: "It cannot be returned.", has_gold: true, answers: true, refusal: false}
  - {q: "you do part exchange so can I bring my old mtb in saturday", chunks: [f, g], a: "{C:f}Course you can, we're happy to take it in part-exchange. {S:f}Saturday we're open from 9 to 6.", gold: "The shop does not take part-exchange.", has_gold: false, answers: true, refusal: false}
  - {q: "how far will the hauler go", chunks: [c, b], a: "{C:c}You'll get at least 40 miles out of every charge. {S:c}It's a 600 Wh battery, and it fills back up in six hours.", gold: "Up to 40 miles", has_gold: false, answers: true, refusal: false}
  - {q: "when do i have to use the free tune up by", chunks: [d, a], a: "{S:d}You've got eight weeks from the day you pick the bike up (see our Warranty page). {U}Miss that and we'll still do it half price.", gold: "Within 8 weeks of collection", has_gold: true, answers: true, refusal: false}
  - {q: "what do i need to bring", history: ["can i test ride", "Sure, it's free."], chunks: [f], a: "{S:f}Some photo ID, which you leave with us while you're out. {U}We also hold a £50 deposit on your card.", gold: "Photo ID", has_gold: true, answers: true, refusal: false}
  - {q: "finance terms?", chunks: [g, b], a: "{S:g}It's interest-free over a year on any bike above £500, so long as the credit check goes through.", gold: "0% over 12 months with a 10% deposit", has_gold: false, answers: true, refusal: false}
  - {q: "are punctured tyres under warranty", chunks: [d], a: "{S:d}Tyres aren't, sadly, and the same goes for chains and brake pads.", gold: "No", has_gold: true, answers: true, refusal: false}
