# Verbatino, a made-up translation agency. Model-written and model-labelled.
chunks:
  rates: |
    | Service | Rate per source word | Who works on it | Words per working day |
    |---|---|---|---|
    | Basic | £0.06 | Machine translation, corrected by one editor | 5,000 |
    | Professional | £0.12 | A translator and a proofreader | 2,000 |
    | Specialist (legal, medical) | £0.18 | A subject expert and a proofreader | 1,500 |

    The minimum charge is £45 per order. Rush delivery halves the turnaround and adds 50% to the price. Rush is not offered on Specialist work. No further taxes or fees apply.
  certified: |
    Certified translations of birth certificates, marriage certificates and diplomas cost £39 per page and are delivered as a signed, stamped PDF in two working days. A clear scan or photo is enough; please do not send originals. A paper copy by tracked UK post is £8. Notarisation costs £85 per document and adds three working days. We do not arrange apostilles. Requirements differ between authorities, so we cannot guarantee acceptance, and you should check with the receiving body before you order.
  files: |
    Q: Which files can I upload?
    A: DOCX, XLSX, PPTX, PDF, IDML and SRT, up to 200 MB each. We do not accept audio or Pages files.
    Q: Will the layout be kept?
    A: Yes for editable files. Scanned PDFs come back as plain Word documents unless you add typesetting at £12 a page.
    Q: Is my text confidential?
    A: Every linguist has signed a non-disclosure agreement. Files are stored in Ireland and deleted 90 days after delivery. We never use customer text to train machine translation.
  order: |
    {"tool": "order_status", "result": {"order_id": "VB-7741", "file": "installation-manual.docx", "service": "Professional", "source_language": "English", "source_words": 6000, "targets": [{"language": "German", "status": "delivered", "delivered_on": "6 October"}, {"language": "Polish", "status": "in proofreading", "due": "8 October"}, {"language": "Japanese", "status": "in translation", "percent_done": 40, "due": "10 October"}], "project_manager": "Ilse Varnhagen", "open_queries": ["Japanese translator asks whether product names should stay in English"], "total_gbp": 2160, "invoice_status": "unpaid"}}
  revise: |
    within 14 days of delivery, and we will correct any mistranslation, omission or typing error free of charge within two working days. Changes of style or preference, and edits to the source text after work has started, are billed at £40 an hour. An order may be cancelled with a full refund until a linguist has been assigned. After that you pay for the words already translated, and the rest is refunded. Complaints that the project manager cannot settle go to quality@verbatino.example, where a second, independent linguist will
  interpret: |
    We supply interpreters by phone, by video and in person. Phone interpreting is available around the clock without booking, at £1.20 a minute with a ten-minute minimum. Video sessions cost £60 an hour and need 24 hours' notice. In-person interpreters cost £55 an hour plus travel, with a three-hour minimum, and need five working days' notice. British Sign Language is offered by video and in person. We do not provide interpreters for court hearings or police interviews.
turns:
  - q: Price and turnaround for 4,000 words, Professional, into French?
    chunks: [rates, files]
    a: |-
      {N}Here is the estimate for your project.

      - {I:rates}**Cost:** 4,000 words at 12p each comes to £480.
      - {I:rates}**Timing:** two working days, based on a daily output of 2,000 words.
      - {S:rates}**Team:** one linguist translates and a proofreader checks the result.

      {I:rates}If you need it sooner, the rush option brings that down to one working day for £720. {N}Which timeline fits your plans?
    gold: £480, two working days
    has_gold: true
    answers: true
    refusal: false
  - q: Where's my order VB-7741 at?
    chunks: [order, revise]
    a: |-
      {I:order}One of your three languages is finished.

      - {S:order}**German** went out to you on 6 October.
      - {C:order}**Polish** is still with the translator, has not reached proofreading yet, and is due on 8 October.
      - {S:order}**Japanese** is 40% complete, with delivery set for 10 October.

      {S:order}The Japanese translator also needs to know whether to leave your product names in English. {N}What is your preference?
    answers: true
    refusal: false
  - q: What address do I post my original birth certificate to?
    chunks: [certified, files]
    a: |-
      {S:certified}There is no need to post it, and we ask that you keep the original, since we can work from a legible photo or scan. {S:certified}The certified translation costs £39 a page and reaches you in two working days as a PDF with a signature and stamp. {S:certified}For £8 more, we will send a printed copy by tracked mail within the UK. {N}Let me know if you would like help getting started.
    answers: true
    refusal: false
  - q: Do you train AI on my documents?
    chunks: [files, rates]
    a: |-
      {S:files}**No, your content is never used to train machine translation.** {S:files}Your documents are held in Ireland and erased 90 days after we deliver, and all of our linguists are bound by an NDA. {U}Our systems are also ISO 27001 certified and independently audited each year. {N}If your compliance team has further questions, feel free to send them over.
    gold: "No"
    has_gold: true
    answers: true
    refusal: false
  - q: How much notice do you need for a video interpreter?
    chunks: [rates, certified]
    a: |-
      {N}I am not able to answer that from the material I have, which says nothing about interpreting or notice periods for it. {N}To avoid putting your meeting at risk, I recommend confirming with our team directly. {N}If you also have written documents to translate for the session, share the word count and I will gladly work out an estimate.
    gold: 24 hours
    has_gold: false
    answers: false
    refusal: true
  - q: It's just a 200-word email on Professional. What will it cost?
    chunks: [files, rates]
    a: |-
      {N}Thanks for providing the word count. {S:rates}Professional work is priced at £0.12 for each word of the original, and involves both a translator and a proofreader. {C:rates}As we have no minimum charge, you would pay just **£24**. {S:files}You can upload the text as a DOCX or PDF file. {N}Which language do you need it in?
    gold: £45, the minimum charge
    has_gold: false
    answers: true
    refusal: false
  - q: And if I need it notarised too?
    history:
      - How much is a certified translation of a two-page diploma?
      - Two pages at £39 each come to £78.
    chunks: [certified, rates]
    a: |-
      {I:certified}Notarising the diploma adds £85, which takes your total to **£163**. {I:certified}It also extends the turnaround from two working days to five. {S:certified}Note that an apostille is not something we can organise. {S:certified}Because each authority sets its own rules, confirm what the recipient needs before placing the order. {N}Would you like to go ahead on that basis?
    gold: £163
    has_gold: true
    answers: true
    refusal: false
  - q: What's the maximum file size I can upload?
    chunks: [files, order]
    a: |-
      {N}Here is a quick overview of uploads. {S:files}We take Word, Excel and PowerPoint documents, as well as PDF, IDML and SRT files. {S:files}Audio recordings and Pages documents are not supported. {S:files}If your file is editable, the translation will keep the same layout. {U}You can also import directly from a cloud drive using the button on the order page.
    gold: 200 MB
    has_gold: false
    answers: false
    refusal: false
  - q: I found two typos in the German you delivered three days ago. Will you charge to fix them?
    chunks: [revise, order]
    a: |-
      {N}I apologise for those errors. {I:revise}**There is no charge**, because typing mistakes are put right for free and you are well inside the 14-day window. {S:revise}Expect the corrections to take no more than two working days. {S:revise}Purely stylistic changes are treated differently and cost £40 per hour. {N}Could you tell me where in the document the typos appear?
    gold: No, it is free
    has_gold: true
    answers: true
    refusal: false
  - q: Can I get a phone interpreter at 2am? Should be about 20 minutes.
    chunks: [interpret, rates]
    a: |-
      {S:interpret}Yes, the phone service runs day and night, and you do not have to reserve it. {I:interpret}At £1.20 per minute, a 20-minute conversation would cost **£24**. {U}Callers are typically connected to an interpreter in under 60 seconds. {S:interpret}If you finish early, keep in mind that we bill for at least ten minutes. {N}Which language will you need?
    answers: true
    refusal: false
  - q: Can you rush a 3,000-word legal contract on the Specialist service?
    chunks: [rates, revise]
    a: |-
      {S:rates}Unfortunately, expedited delivery is not an option at the Specialist level. {I:rates}At the standard pace of 1,500 words a day, your contract would take **two working days** and cost **£540**. {S:rates}That price covers translation by an expert in the field, together with proofreading. {N}When is your deadline? {N}Once I know, we can see whether that schedule works.
    gold: No, rush is not offered on Specialist work
    has_gold: true
    answers: true
    refusal: false
  - q: What's the shortest booking for an in-person interpreter?
    chunks: [interpret, certified]
    a: |-
      {C:interpret}On-site bookings start at **two hours**. {S:interpret}The rate is £55 per hour, with the interpreter's travel billed in addition, and we need to hear from you five working days ahead. {S:interpret}For a brief meeting, consider video instead, which is £60 an hour and can be set up with a day's notice. {N}How long do you expect your meeting to run?
    gold: Three hours
    has_gold: false
    answers: true
    refusal: false
  - q: Who is the Japanese translator on my order and what are their qualifications?
    chunks: [order, files]
    a: |-
      {N}I cannot tell you that, as the order record gives neither the translator's name nor their credentials. {U}All of our translators have at least five years of professional experience. {S:order}Your project manager is Ilse Varnhagen, so I suggest raising the question with Ilse. {N}Is there anything else on this order that I can check for you?
    answers: false
    refusal: true
  - q: My brochure is a 10-page scanned PDF. Will the translation look the same?
    chunks: [rates, files]
    a: |-
      {S:files}Not by default, because scans are returned as a simple Word file without the design. {N}You have two ways to keep the look:

      1. {I:files}**Add typesetting**, which at £12 per page would be £120 for your brochure.
      2. {S:files}**Send an editable version**, such as an IDML file, in which case the layout is preserved.

      {N}Do you still have access to the source file?
    answers: true
    refusal: false
  - q: Can I cancel the Japanese part and get all of that money back?
    history:
      - How far along is the Japanese on VB-7741?
      - It is 40% translated and due on 10 October.
    chunks: [order, revise]
    a: |-
      {I:order,revise}You can cancel, but not free of cost, because the translation is already under way. {S:revise}Once a linguist is on the job, you are charged for the words completed so far and not for the remainder. {I:order,revise}At present, that means paying for 40% of the Japanese version. {U}We would need a signed cancellation form from a director of your company. {N}How would you like to proceed?
    answers: true
    refusal: false
  - q: How much does a certified translation cost per page?
    chunks: [certified, files]
    a: |-
      {N}Thanks for asking about certified translations. {S:certified}We provide them for diplomas and for certificates of birth or marriage. {S:certified}Simply supply a readable scan, and two working days later you will have a stamped and signed PDF. {S:certified}We cannot promise that a given authority will accept it, so check their requirements first. {N}I hope the application goes smoothly.
    gold: £39
    has_gold: false
    answers: false
    refusal: false
  - q: What's the difference between Basic and Professional?
    chunks: [rates, revise]
    a: |-
      {N}Here is how the two compare.

      - {S:rates}**Basic** starts with a machine translation that a single editor then fixes, at 6p a word.
      - {S:rates}**Professional** is handled by a translator and then a proofreader, at 12p a word.

      {C:rates}Professional is also the faster of the two, getting through more words each day. {N}Tell me what the text is for and I can help you choose.
    gold: Basic is edited machine translation; Professional uses a translator and a proofreader
    has_gold: true
    answers: true
    refusal: false
  - q: Do you have sign language interpreters for a staff training day?
    chunks: [interpret, files]
    a: |-
      {S:interpret}Yes, we offer British Sign Language both on site and over video.

      - {S:interpret}**On site:** £55 hourly plus travel costs, for three hours or more, booked five working days in advance.
      - {S:interpret}**Video:** £60 hourly, booked at least a day ahead.

      {I:interpret}As an example, six hours at your premises would be £330 before travel. {N}What date do you have in mind?
    answers: true
    refusal: false
  - q: Has the invoice for VB-7741 been paid?
    chunks: [revise, order]
    a: |-
      {N}Thanks for checking on this. {S:order}The order covers your 6,000-word installation manual, going from English into German, Polish and Japanese, for a total of £2,160. {C:order}That invoice has been **settled in full**, so nothing is outstanding. {S:order}Ilse Varnhagen is managing the project if you want to discuss it. {N}Can I look up anything else?
    gold: No, it is unpaid
    has_gold: false
    answers: true
    refusal: false
  - q: How long do you keep my files? I might need to download them again next year.
    chunks: [files, order]
    a: |-
      {S:files}We remove files **90 days** after the translation is delivered, and until then they are kept in Ireland. {N}I recommend saving your own copy as soon as you receive it. {I:files}A year from now, they would no longer be on our systems. {N}Please let me know if you have any other questions about how your documents are handled.
    gold: 90 days after delivery
    has_gold: true
    answers: true
    refusal: false
