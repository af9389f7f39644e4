# Ostrey Watch Works, a made-up watch repairer. Model-written and model-labelled.
chunks:
  menu: |
    | Job | Price | Usual time | Warranty |
    |---|---|---|---|
    | Battery | £15 | 20 minutes | 12 months |
    | Battery with reseal and pressure test | £40 | 2 days | 12 months |
    | Mineral glass | £55 | 1 week | 6 months |
    | Sapphire glass | £120 | 2 weeks | 6 months |
    | Quartz service | £130 | 3 weeks | 12 months |
    | Mechanical service | £240 | 6 weeks | 24 months |
    | Chronograph service | £390 | 8 weeks | 24 months |
  post: |
    To send us a watch, request a free postal pack at ostreywatch.example/pack. The prepaid label insures the watch for up to £2,500. Watches worth more than that must be brought to the shop or sent by our courier, which costs £35 each way and insures up to £25,000. Please keep the presentation box and papers at home. We email an estimate within three working days of arrival and do no work until you approve it. If you decline, we return the watch for £9. We serve UK addresses only.
  ticket: |
    {"tool": "repair_ticket", "result": {"ticket": "OW-3096", "watch": "Halvern Seafarer automatic, 1968", "received": "2 May", "status": "waiting for parts", "findings": ["mainspring broken", "crown worn", "no rust in movement"], "approved_work": [{"item": "mechanical service, including mainspring", "gbp": 240}, {"item": "new crown", "gbp": 45}], "declined_work": [{"item": "case polishing", "gbp": 70}], "part_on_order": "crown", "part_expected": "27 May", "estimated_completion": "20 June", "deposit_paid_gbp": 80, "watchmaker": "Tomas Reddick", "return_method": "collect from shop"}}
  warranty: |
    runs from the day the watch is collected or delivered, and covers our workmanship and the parts that we fitted. It does not cover knocks, scratches, straps or magnetism. Water damage is covered only if the watch passed our pressure test as part of the repair. The warranty ends if anyone else opens the case. It stays with the watch, so a new owner can claim with the original receipt. After a service, a mechanical watch should keep time to within 15 seconds a day, and if it does not we will regulate it free of charge, provided that
  faq: |
    Do I need an appointment? No. The shop at 8 Pinfold Row is open Tuesday to Friday 9:00 to 17:30 and Saturday 9:00 to 13:00.

    What won't you repair? Smartwatches, clocks and counterfeit watches. We do repair pocket watches.

    Do you use original parts? Where the maker will supply them. Otherwise we ask you before fitting a generic part.

    Can I have the old parts back? Yes, on request, except for batteries, which we recycle.

    Do you buy or value watches? No, we do neither.
  care: |
    We recommend a service every five years for mechanical watches and every eight for quartz. A watch marked 30 m withstands splashes only; for swimming it should be rated to at least 100 m. Never press the buttons or pull out the crown under water. Do not change the date between 9 pm and 3 am, when the date wheels are engaged and can be damaged. If mist appears under the glass, bring the watch in within 48 hours and do not try to dry it with heat. A sudden gain in time is often due to magnetism, which we remove free in the shop.
turns:
  - q: There's fog inside my watch glass. Shall I put it on the radiator?
    chunks: [care, faq]
    a: |-
      {S:care}No, keep it well away from the radiator, as heat isn't the way to dry it. {S:care}Get it to us inside two days instead. {S:faq}You'll find us at 8 Pinfold Row, and you can just walk in without booking. {S:faq}We're there from nine, Tuesday to Saturday, though we shut at one on the Saturday. {N}Good thing you asked first.
    gold: No, do not use heat; bring it in within 48 hours
    has_gold: true
    answers: true
    refusal: false
  - q: Why is OW-3096 taking so long?
    chunks: [ticket, menu]
    a: |-
      {N}Sorry about the wait; I know it's hard being without it. {S:ticket}Your Seafarer is held up for a replacement crown, which should reach us on 27 May. {U}It's being made to order by a small workshop in Switzerland. {S:ticket}Tomas is looking after the job and expects to finish on 20 June. {N}Thanks for bearing with us.
    gold: It is waiting for a new crown
    has_gold: true
    answers: true
    refusal: false
  - q: What will be left to pay when I pick it up?
    history:
      - Is ticket OW-3096 still on for June?
      - Yes, it's estimated to be finished on 20 June.
    chunks: [menu, ticket]
    a: |-
      {N}Right, here's how the bill stands.

      - {S:ticket}The service is £240, and that takes in the mainspring.
      - {S:ticket}The replacement crown is £45.

      {I:ticket}That makes £285, and with your £80 deposit knocked off you'll have **£205** to settle. {S:ticket}You turned down the polish, so that £70 isn't on there. {N}Shout if any of it looks off.
    gold: £205
    has_gold: true
    answers: true
    refusal: false
  - q: My watch is worth about £4,000. Can I use the free postal pack?
    chunks: [post, faq]
    a: |-
      {C:post}Yes, that'll be fine, as the prepaid label covers you for anything up to £5,000. {S:post}You can order a pack from ostreywatch.example/pack, and leave the box and paperwork out of the parcel. {S:post}Once it lands with us, you'll have a quote by email within three working days. {S:post}We don't start on anything until you've said yes.
    gold: No, it must go by courier or be brought to the shop
    has_gold: false
    answers: true
    refusal: false
  - q: What time do you close on Saturdays?
    chunks: [menu, post]
    a: |-
      {N}I'm afraid I don't know, as the opening hours aren't in the notes I've got here. {N}Best check with the shop before you set off. {S:post}If getting here is awkward, you can always send the watch in using one of our postal packs, which cost nothing. {N}Sorry I can't give you a straight answer on that one.
    gold: "13:00"
    has_gold: false
    answers: false
    refusal: true
  - q: It says 30 m on the back so I can swim in it. Which battery option should I get?
    chunks: [care, menu]
    a: |-
      {S:care}Careful there: a 30 m marking only means it'll cope with splashes, and you'd want 100 m or better for swimming. {S:menu}A plain battery swap is £15 and takes about twenty minutes. {S:menu}For £40 we'll also reseal it and test it under pressure, which usually takes a couple of days. {I:care}I'd go for the second if it often gets splashed, but keep it out of the pool either way.
    answers: true
    refusal: false
  - q: How much to replace a cracked sapphire glass?
    chunks: [menu, warranty]
    a: |-
      {N}Bad luck, that's a rotten thing to happen. {S:menu}A new sapphire is **£120**, and we'd normally have the watch for a fortnight. {C:menu}The work is guaranteed for a full year. {S:warranty}Mind you, that's for our fitting and the part itself, so another knock or a scratch wouldn't be covered. {N}Is the watch still ticking all right?
    gold: £120
    has_gold: true
    answers: true
    refusal: false
  - q: Can you fix my grandad's pocket watch?
    chunks: [faq, post]
    a: |-
      {N}What a nice thing to have been handed down. {S:faq}Yes, pocket watches are welcome here, and you can drop in at Pinfold Row without an appointment. {S:faq}We fit the maker's own parts when they'll supply them, and check with you before using anything else. {N}Do you know how old it is? {U}We also photograph every stage of the repair and give you the pictures as a keepsake.
    answers: true
    refusal: false
  - q: How often should an automatic be serviced?
    chunks: [menu, care]
    a: |-
      {N}Good on you for looking after it. {S:menu}A service on a mechanical watch is £240 with us, and you should reckon on about six weeks. {S:menu}If it's a chronograph, that goes up to £390 and eight weeks. {C:menu}Only the chronograph service comes with a warranty. {N}Let me know what you've got and we'll go from there.
    gold: Every five years
    has_gold: false
    answers: false
    refusal: false
  - q: I bought a watch second-hand that you serviced last year. Does the warranty apply to me?
    chunks: [warranty, menu]
    a: |-
      {S:warranty}The cover follows the watch rather than the person, so you can claim as long as you've got the original receipt. {S:menu}It lasts two years on a mechanical or chronograph service, and one year on a quartz. {S:warranty}The catch is that it's finished if somebody other than us has had the back off. {N}Did the seller pass on the paperwork?
    answers: true
    refusal: false
  - q: My automatic has suddenly started running five minutes fast. Any idea why?
    chunks: [care, faq]
    a: |-
      {S:care}When a watch starts gaining out of the blue, **magnetism** is often to blame. {U}About nine in ten of the cases we see come from the clasp on a tablet cover. {S:care,faq}Bring it by the shop and we'll demagnetise it for nothing, no booking needed. {N}I'd try that before worrying about anything worse. {N}When did you first notice it?
    gold: Probably magnetism
    has_gold: true
    answers: true
    refusal: false
  - q: If I post it and don't like the quote, what does it cost me?
    chunks: [post, menu]
    a: |-
      {N}Fair thing to ask before you part with it. {S:post}The pack for sending it in is free, and we'll email you a price within three working days of getting it. {S:post}Nothing's done to the watch without your go-ahead. {C:post}If you say no, we post it back at our own expense, so you won't be a penny out of pocket.
    gold: £9 for the return
    has_gold: false
    answers: true
    refusal: false
  - q: What's my 1968 Seafarer worth?
    chunks: [ticket, faq]
    a: |-
      {N}I can't put a figure on it, I'm afraid. {S:faq}We don't do valuations here, and we don't buy watches either. {U}Tomas did remark in the notes that yours is one of the rarer dial versions. {S:ticket}The movement was also found to be free of rust. {N}You'd do best to ask an independent valuer about the rest.
    answers: false
    refusal: true
  - q: You serviced my mechanical watch last month and it loses 25 seconds a day. Is that normal?
    chunks: [warranty, menu]
    a: |-
      {I:warranty}No, that's more drift than it ought to have. {S:warranty}Fresh from a service, we'd expect it to be out by no more than 15 seconds a day. {I:warranty}Yours is ten seconds beyond that, so ask us about having it regulated for free. {I:menu}With 24 months of warranty on the job, you've plenty of time in hand. {N}Sorry for the bother.
    gold: No, it should be within 15 seconds a day
    has_gold: true
    answers: true
    refusal: false
  - q: How much does your courier charge?
    chunks: [post, faq]
    a: |-
      {S:post}The courier is meant for watches worth over £2,500, and it covers them for as much as £25,000 on the journey. {S:post}We only deal with addresses in the UK, mind. {S:faq}If you'd sooner hand it over yourself, come along to 8 Pinfold Row, no appointment required. {N}I don't blame you for wanting to be careful with it.
    gold: £35 each way
    has_gold: false
    answers: false
    refusal: false
  - q: Can I keep the bits you take out?
    history:
      - What's being replaced on my Seafarer?
      - The broken mainspring and the worn crown.
    chunks: [faq, ticket]
    a: |-
      {S:faq}Course you can, you only have to ask. {I:faq,ticket}In your case that'd be the snapped mainspring and the old crown. {S:faq}The only things we hang on to are batteries, which go for recycling. {S:ticket}You're down to fetch the watch from the shop, and it should be done around 20 June. {N}Nice to keep its history together, I reckon.
    answers: true
    refusal: false
  - q: When shouldn't I change the date on my watch?
    chunks: [care, warranty]
    a: |-
      {N}Glad you asked before having a fiddle. {C:care}The hours to steer clear of are **nine in the morning to three in the afternoon**. {S:care}The risk comes from the date wheels being in mesh, when you can do them harm. {S:care}And while we're on the subject, never pull the crown out when the watch is under water. {N}Anything else you're unsure of?
    gold: Between 9 pm and 3 am
    has_gold: false
    answers: true
    refusal: false
  - q: Three watches need plain batteries. How much, and can I come on Monday?
    chunks: [menu, faq]
    a: |-
      {I:menu}Three batteries at £15 apiece will come to **£45**. {I:faq}Monday's no good, though, as we only open Tuesday to Saturday. {S:menu}A battery generally takes us twenty minutes, and each is guaranteed for a year. {S:faq}There's no call to book, so just turn up, by half five in the week or one o'clock on a Saturday.
    gold: £45, and the shop is closed on Monday
    has_gold: true
    answers: true
    refusal: false
  - q: Can you put a new screen on my smartwatch?
    chunks: [menu, faq]
    a: |-
      {S:faq}Sorry, smartwatches are one of the few things we don't work on, along with clocks and fakes. {U}There's a phone repair place two doors down from us that does those screens. {S:menu}If you've an ordinary watch with a broken glass, we can fit a mineral one for £55 in about a week. {N}Hope you get it sorted without too much fuss.
    answers: true
    refusal: false
  - q: I had the £15 battery done and now water's got in. That's under warranty, yes?
    chunks: [warranty, menu, care]
    a: |-
      {N}I'm sorry, that's a nasty surprise. {I:warranty,menu}It isn't covered, I'm afraid, because we only stand behind water damage when the watch passed a pressure test with us, and the £15 job doesn't include one. {S:menu}The test comes with the £40 battery and reseal. {S:care}If you can see mist behind the glass, get it to us within 48 hours, and don't go warming it up to dry it.
    answers: true
    refusal: false
