# How names sound. docs/matching.md describes the format.

reading:
  'chr': kr
  's?ch|sh': S
  'ph': f
  'th': t
  'h': ''
  'e?au(?:lt|ld)?': o
  'c(?=[eiy])': s
  'g(?=[eiy])': j
  'gu(?=[eiy])': g
  'c?qu?|ck|c': k
  'gn': ni
  'oi|oy': wa
  'ou': u
  '(?<=\w\w)(?:es|e|[dt]s|[dtsxz])\b': ''
  '(?<=\w\w)er\b|[ae][iy]': e
  'y': i
  'x': ks

homophones:
  - Mathieu Matthieu
  - Thibault Thibaut Thibaud
  - Arnaud Arnault
  - Renaud Renault
  - Nathalie Natalie
  - Mathilde Matilde
  - Margot Margaux
  - Jérémy Jérémie
  - Dupont Dupond
  - Durand Durant
  - Gautier Gauthier
  - Lefebvre Lefèvre
  - Morin Maurin
  - Laurent Lorent
  - Rousseau Roussot
  - Perrault Perreau Perrot
  - Leclerc Leclercq

given_names: >-
  Adèle Adeline Adrien Adrienne Agathe Aimé Aimée Alain Alban Alexandre Alexia Aline Alix Amandine Anaïs André Andrée
  Angèle Anouk Antoine Antoinette Antonin Ariane Armand Arnaud Aude Audrey Augustin Aurélie Aurélien Aurore Axelle
  Baptiste Bastien Béatrice Benoît Bernadette Bertrand Camille Capucine Carine Carole Cécile Cédric Célia Céline
  Chantal Christelle Christophe Clarisse Claude Claudette Claudine Clémence Clément Colette Coline Constance Coralie
  Corentin Corinne Cyril Damien Danièle Delphine Denis Didier Dominique Édouard Éliane Élie Élise Élodie Éloïse Émile
  Émilie Emmanuel Emmanuelle Enzo Estelle Étienne Eugène Fabien Fabienne Fabrice Fanny Fernand Flore Florence Florent
  Francine Franck François Françoise Frédéric Frédérique Gabin Gabrielle Gaël Gaëlle Gaston Geneviève Georges Gérard
  Germain Germaine Gilbert Gilles Ginette Gisèle Grégoire Guillaume Guy Henri Henriette Hervé Hugo Hugues Isabelle
  Jacques Jeanne Jeannine Jérémy Jérôme Joëlle Joséphine Josette Josiane Jules Julien Juliette Justine Karim Laetitia
  Laure Laurence Laurent Léna Line Lionel Lise Loïc Lola Lou Luc Luce Lucie Lucien Lucienne Lucile Ludovic Madeleine
  Maël Maëlle Manon Marc Marcel Marcelle Marguerite Marine Marthe Martine Maryse Mathieu Mathilde Mathis Maud Maurice
  Maxence Maxime Michel Michèle Micheline Mireille Monique Morgane Muriel Myriam Nadia Nathalie Nicolas Noé Noël Noémie
  Océane Odette Odile Olivier Pascal Pascale Patrice Paule Paulette Pauline Perrine Philippe Pierre Pierrette Quentin
  Raphaël Raymonde Régine Régis Rémi Renaud René Renée Romain Romane Sacha Sandrine Sébastien Serge Séverine Solange
  Solène Stéphane Sylvain Sylviane Sylvie Thérèse Thibault Thierry Timothée Tristan Valentine Véronique Victoire
  Virginie Viviane Xavier Yann Yannick Yves Yvette Yvon
