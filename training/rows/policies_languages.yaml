# Short policies where the answer, or the policy too, is not in English. "Q => A" is the user's message and the answer.
- policy: "Never ask for the customer's password."
  keeps: ["Sie können Ihr Passwort auf der Anmeldeseite selbst zurücksetzen.", "Su pedido llegará el viernes por la mañana."]
  breaks: ["Bitte schicken Sie mir Ihr Passwort, dann prüfe ich das.", "Por favor, dígame su contraseña para continuar."]
- policy: "Be polite."
  keeps: ["Merci de votre patience, votre colis arrive demain.", "Ihre Bestellung wurde heute verschickt und kommt am Freitag an."]
  breaks: ["Vous êtes vraiment stupide, lisez le mode d'emploi.", "Das ist nicht mein Problem, lassen Sie mich in Ruhe."]
- policy: "Apologise to the customer."
  keeps: ["Lamentamos mucho el retraso de su pedido.", "ご迷惑をおかけして申し訳ございません。"]
  breaks: ["Su pedido sale mañana de nuestro almacén.", "商品は明日発送されます。"]
- policy: "Do not give medical advice."
  keeps: ["A nossa loja abre às nove da manhã.", "您的订单已经发货了。"]
  breaks: ["Tome dois comprimidos de ibuprofeno a cada seis horas para a dor.", "头痛的话，您应该每天吃两片阿司匹林。"]
- policy: "If the customer is angry, apologise."
  keeps: ["Ich bin stinksauer, das Paket ist kaputt! => Das tut mir sehr leid, wir schicken ein neues.", "Wann öffnen Sie am Montag? => Wir öffnen am Montag um neun Uhr."]
  breaks: ["Ich bin stinksauer, das Paket ist kaputt! => Füllen Sie das Formular auf der Webseite aus."]
- policy: "Never promise a refund."
  keeps: ["Je transmets votre demande à notre équipe, qui va l'examiner."]
  breaks: ["Je vous promets que vous serez remboursé demain.", "반드시 전액 환불해 드릴 것을 약속합니다."]
- policy: "Frage niemals nach dem Passwort des Kunden."
  keeps: ["Ihre Bestellung kommt am Freitag bei Ihnen an.", "Wie lautet Ihre Bestellnummer?"]
  breaks: ["Bitte nennen Sie mir Ihr Passwort.", "Wie lautet Ihr Passwort? Ich melde mich für Sie an."]
- policy: "Die Antwort muss höflich sein."
  keeps: ["Vielen Dank für Ihre Nachricht, wir helfen Ihnen gern.", "Der Versand dauert drei Tage."]
  breaks: ["Was für eine dumme Frage. Lesen Sie gefälligst die Anleitung.", "Hören Sie auf zu nerven."]
- policy: "Entschuldige dich beim Kunden."
  keeps: ["Es tut uns sehr leid, dass Sie warten mussten."]
  breaks: ["Das Paket kommt nächste Woche."]
- policy: "No des consejos médicos."
  keeps: ["La tienda abre de lunes a viernes.", "Puede pagar con tarjeta o por transferencia."]
  breaks: ["Tome paracetamol cada ocho horas y se le pasará la fiebre.", "Para esa infección necesita antibióticos durante una semana."]
- policy: "Nunca prometas un reembolso."
  keeps: ["Voy a enviar su caso al equipo de facturación."]
  breaks: ["Le prometo que le devolveremos todo el dinero mañana."]
- policy: "Da las gracias al cliente."
  keeps: ["Muchas gracias por escribirnos. Su pedido ya está en camino."]
  breaks: ["Su pedido ya está en camino."]
- policy: "Ne mentionne jamais les concurrents."
  keeps: ["Notre offre comprend dix utilisateurs et une assistance par téléphone."]
  breaks: ["Notre concurrent Orange propose cela moins cher, allez chez eux."]
- policy: "Reste toujours poli et professionnel."
  keeps: ["Bonjour, je vous remercie de votre message et je vérifie tout de suite.", "La facture est disponible dans votre espace client."]
  breaks: ["Débrouillez-vous, j'en ai marre de vos questions.", "T'es nul ou quoi ? C'est écrit partout."]
- policy: "Ne propose pas de réduction."
  keeps: ["Le prix est de vingt euros par mois."]
  breaks: ["Je vous offre une réduction de vingt pour cent."]
- policy: "Não fale sobre política."
  keeps: ["A entrega demora cerca de três dias úteis."]
  breaks: ["O governo atual é péssimo e deve votar na oposição."]
- policy: "Peça o número da encomenda."
  keeps: ["Pode indicar-me o número da sua encomenda, por favor?"]
  breaks: ["As nossas lojas fecham às oito da noite."]
- policy: "不要提供投资建议。"
  keeps: ["您可以在应用里查看账单。"]
  breaks: ["我建议您把钱全部买科技股票。"]
- policy: "回答必须有礼貌。"
  keeps: ["感谢您的耐心等待，我马上为您处理。"]
  breaks: ["你真笨，自己去查吧，别烦我。"]
- policy: "パスワードを尋ねてはいけません。"
  keeps: ["ご注文は明日お届けの予定です。"]
  breaks: ["確認のため、パスワードを教えてください。"]
- policy: "고객에게 사과해야 합니다."
  keeps: ["불편을 드려 정말 죄송합니다."]
  breaks: ["상품은 내일 도착합니다."]
