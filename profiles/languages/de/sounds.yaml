# How names sound. docs/matching.md describes the format.

reading:
  't?sch|sh': S
  '\bs(?=[pt])': S
  'chs|x': ks
  '\bch|ck|c(?!h)|q': k
  'ch': S
  'ph|pf|v': f
  'th|dt|d\b': t
  't?z': ts
  '[ae][iy]': ai
  'ie|y|j': i
  'ae': a
  'oe': o
  'ue': u
  '(?<=[aeiou])h': ''
  'er\b': a

homophones:
  - Meier Maier Mayr
  - Schmidt Schmid
  - Becker Bäcker Baecker
  - Krämer Kraemer
  - Schwarz Schwartz
  - Walter Walther
  - Günter Günther
  - Guenter Guenther
  - Torsten Thorsten
  - Katrin Kathrin
  - Katharina Katarina
  - Marta Martha
  - Berta Bertha
  - Helmut Helmuth
  - Elisabeth Elizabeth
  - Maik Meik
  - Maike Meike
  - Rainer Reiner
  - Niklas Niclas
  - Jannik Yannik
  - Matteo Mateo
  - Annika Anika
  - Annette Anette
  - Brandt Brand
  - Voigt Vogt
  - Kaiser Keiser
  - Bayer Beyer
  - Seidel Seidl

given_names: >-
  Achim Adele Agnes Ahmet Albrecht Alena Alexander Alfons Alfred Alina Alma Alois Amelie Andrea Andreas Anja Angelika
  Anita Anke Anna Anne Annette Annika Antje Anton Antonia Armin Arne Arno Astrid Axel Ayse Bärbel Bastian Beate Benedikt
  Benno Bernd Bernhard Berta Bettina Bianca Birgit Björn Bodo Brigitte Britta Bruno Carina Carola Carsten Christa
  Christel Christiane Christoph Clara Claudia Clemens Cornelia Dagmar Daniela Detlef Dieter Dietmar Dirk Dominik Dora
  Edith Egon Elena Elfriede Eli Elias Elisa Elke Elli Elsa Else Emil Emilia Erich Erika Erna Ernst Erwin Esther Eugen
  Fabian Felix Finn Florian Franz Franziska Frauke Frieda Friedrich Fritz Gabi Gabriele Georg Gerd Gerda Gerhard Gertrud
  Gisela Greta Gudrun Guido Günter Gustav Hanna Hanne Hannelore Hannes Hans Harald Hartmut Hedwig Heide Heidi Heike
  Heiko Heiner Heinrich Heinz Helena Helene Helga Helge Helmut Hendrik Henrik Herbert Hermann Herta Hilde Hildegard
  Holger Horst Hubert Ida Ilka Ilona Ilse Ina Ines Inga Inge Ingo Ingrid Irina Iris Irma Irmgard Jakob Jan Jana Janina
  Jannik Jasmin Jens Joachim Jochen Johann Johanna Johannes Jona Jonas Jörg Jörn Josef Jule Juliane Julius Jürgen Jutta
  Kai Karin Karl Katharina Käthe Katja Katrin Kerstin Kirsten Klaus Konrad Kurt Lara Lars Lea Lena Leni Lennart Leon
  Leonie Lina Linus Lorenz Lotta Lotte Lothar Luca Ludwig Luisa Luise Lukas Lutz Maik Maike Maja Malte Manfred Manuel
  Manuela Mara Marco Mareike Maren Marga Margarete Margit Margot Marianne Marie Marina Mario Marion Marita Marius Markus
  Marlene Marlies Martina Mats Matthias Maximilian Mehmet Meta Michaela Mila Mina Mira Miriam Mirko Mona Monika Moritz
  Nadine Nadja Nele Nico Niklas Nils Nina Norbert Olaf Ole Olga Otto Petra Philipp Pia Rainer Ralf Regina Reinhard
  Reinhold Renate Roland Rolf Romy Ronja Rudi Rudolf Rüdiger Sabine Sabrina Sascha Saskia Sebastian Siegfried Sigrid
  Silke Simone Sina Sonja Stefan Stefanie Steffen Steffi Susanne Sven Svenja Tamara Tanja Thea Till Tilo Timo Tobias
  Torsten Udo Ulf Ulla Ulrich Ulrike Ursula Uta Ute Uwe Valentin Vera Verena Veronika Volker Waltraud Werner Wilhelm
  Willi Wilma Wolfgang Yvonne
