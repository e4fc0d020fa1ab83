document.body.textContent = 'Plouf';
