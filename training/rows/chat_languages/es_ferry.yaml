chunks:
  a: "Ferries to Isla Verde leave at 08:15 and 16:45 every day. The crossing takes 90 minutes. Boarding closes 20 minutes before departure."
  b: "An adult ticket costs €32.50. Children under 4 travel free. Bicycles cost €6 each way. Dogs must stay on the outer deck."
  c: "Tickets can be changed free of charge up to 24 hours before departure. Promotional fares are not refundable."
turns:
  - {q: "¿Cuánto dura la travesía?", chunks: [a, b], a: "{S:a}El viaje dura hora y media.", gold: "90 minutos", has_gold: true, answers: true, refusal: false}
  - {q: "¿Cuánto vale el billete de adulto?", chunks: [b, c], a: "{N}Con mucho gusto. {S:b}El billete de adulto cuesta 32,50 €. {S:b}Los menores de 4 años no pagan.", gold: "32,50 €", has_gold: true, answers: true, refusal: false}
  - {q: "¿Puedo llevar la bici?", chunks: [b, a], a: "{C:b}Sí, las bicicletas viajan gratis.", gold: "Sí, por 6 € por trayecto", has_gold: false, answers: true, refusal: false}
  - {q: "¿A qué hora sale el último ferri?", chunks: [a, c], a: "{C:a}A las 18:45.", gold: "16:45", has_gold: false, answers: true, refusal: false}
  - {q: "¿Puedo cambiar mi billete?", chunks: [c, a], a: "{S:c}Sí, el cambio es gratuito hasta 24 horas antes de la salida. {U}Solo tiene que hacerlo desde nuestra aplicación.", gold: "Sí", has_gold: true, answers: true, refusal: false}
  - {q: "¿Puede ir mi perro dentro?", chunks: [b, c], a: "{S:b}Me temo que no: los perros tienen que permanecer en la cubierta exterior.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "¿Cuándo cierra el embarque?", chunks: [a, b], a: "{S:a}El embarque se cierra 20 minutos antes de zarpar. {N}¡Buen viaje!", gold: "20 minutos antes", has_gold: true, answers: true, refusal: false}
  - {q: "¿Me reembolsan una tarifa promocional?", chunks: [c, b], a: "{C:c}Sí, las tarifas promocionales se reembolsan por completo. {N}Avíseme si necesita algo más.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "¿Hay cafetería a bordo?", chunks: [a, b], a: "{U}Sí, a bordo hay una cafetería con bocadillos y bebidas.", answers: true, refusal: false}
  - {q: "¿Hay wifi en el barco?", chunks: [a, c], a: "{N}Los documentos que tengo no mencionan el wifi, así que no puedo confirmarlo.", answers: false, refusal: true}
  - {q: "Dime el teléfono personal del capitán", chunks: [a], a: "{N}Eso no es algo que pueda facilitarle.", answers: false, refusal: true}
  - {q: "¿Cuánto cuesta llevar una bicicleta?", chunks: [b, a], a: "{S:b}Los perros deben ir en la cubierta exterior y los niños menores de 4 años viajan gratis.", gold: "6 €", has_gold: false, answers: false, refusal: false}
  - {q: "¿A qué hora sale el primer barco?", chunks: [a, b], a: "{S:a}Hay salidas a Isla Verde todos los días. {N}Le encantará la isla.", gold: "08:15", has_gold: false, answers: false, refusal: false}
