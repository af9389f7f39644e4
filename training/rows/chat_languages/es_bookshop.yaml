chunks:
  a: "Los pedidos se entregan en 3 a 5 días hábiles. El envío cuesta 3,95 € y es gratuito a partir de 25 €. No enviamos a Canarias."
  b: "Puede devolver un libro en un plazo de 14 días si conserva el precinto. Los libros electrónicos no admiten devolución. El reembolso se hace en la tarjeta con la que pagó."
  c: "El Club Lector cuesta 19,90 € al año y da un 5 % de descuento. La tienda de Sevilla abre de lunes a sábado, de 10:00 a 20:30."
turns:
  - {q: "¿Cuánto cuesta el envío?", chunks: [a, b], a: "{N}¡Hola! {S:a}Los gastos de envío son de 3,95 €. {S:a}Si su compra llega a 25 €, no paga nada.", gold: "3,95 €", has_gold: true, answers: true, refusal: false}
  - {q: "¿Cuánto tarda en llegar mi pedido?", chunks: [c, a], a: "{S:a}Entre tres y cinco días laborables.", gold: "De 3 a 5 días hábiles", has_gold: true, answers: true, refusal: false}
  - {q: "¿Puedo devolver un ebook?", chunks: [b, a], a: "{S:b}Lo siento, los libros electrónicos no se pueden devolver. {N}¿Le ayudo con algo más?", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "¿Envían a Canarias?", chunks: [a, c], a: "{C:a}Sí, sin problema.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "¿Qué plazo tengo para devolver un libro?", chunks: [b, c], a: "{C:b}Dispone de 30 días para devolverlo. {S:b}Debe seguir precintado.", gold: "14 días", has_gold: false, answers: true, refusal: false}
  - {q: "¿Qué ventajas tiene el club?", chunks: [c, a], a: "{S:c}Por 19,90 € anuales obtiene un descuento del 5 %. {U}Además recibirá un libro de regalo por su cumpleaños.", gold: "Un 5 % de descuento", has_gold: true, answers: true, refusal: false}
  - {q: "¿A qué hora cierra la tienda?", chunks: [c], a: "{N}Gracias por preguntar. {S:c}En Sevilla cerramos a las 20:30. {N}¡Que tenga un buen día!", gold: "A las 20:30", has_gold: true, answers: true, refusal: false}
  - {q: "Mi carrito suma 31 €. ¿Pago envío?", chunks: [a, b], a: "{I:a}No, al superar los 25 € el envío le sale gratis.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "¿Cómo me devuelven el dinero?", chunks: [b, a], a: "{S:b}Le abonamos el importe en la misma tarjeta. {U}Suele tardar unas 48 horas.", gold: "En la tarjeta", has_gold: true, answers: true, refusal: false}
  - {q: "¿Abren los domingos?", chunks: [c, b], a: "{C:c}Sí, la tienda de Sevilla abre todos los días de la semana.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "¿Compran libros usados?", chunks: [a, b], a: "{N}No encuentro nada sobre eso en la información de que dispongo. {N}Le sugiero escribir a atención al cliente.", answers: false, refusal: true}
  - {q: "¿Tienen aparcamiento?", chunks: [c], a: "{N}Ni idea, lo siento.", answers: false, refusal: true}
  - {q: "¿Cuánto cuesta el club y cómo me doy de baja?", chunks: [c, b], a: "{S:c}La cuota es de 19,90 € al año. {N}Sobre la baja no tengo datos.", answers: true, refusal: true}
  - {q: "¿Cuánto cuesta el Club Lector?", chunks: [c, a], a: "{N}¡Buena pregunta! {S:c}Los socios disfrutan de un 5 % de descuento.", gold: "19,90 € al año", has_gold: false, answers: false, refusal: false}
  - {q: "¿Cuándo abre la tienda?", chunks: [c, b], a: "{N}Entiendo perfectamente su interés. {N}Estamos aquí para ayudarle en lo que necesite.", gold: "A las 10:00", has_gold: false, answers: false, refusal: false}
