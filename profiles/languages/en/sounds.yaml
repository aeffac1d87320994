# How names sound. docs/matching.md describes the format.

reading:
  '\bkn': n
  '\bwr': r
  'chr': kr
  't?s?ch|sh': S
  'ph': f
  'th|dt': t
  '(?<=[aeiou])gh': ''
  'c(?=[eiy])': s
  'ck|c|q': k
  'x': ks
  'dg': j
  'ee|ea|ie\b|ey\b|y': i
  'oo|ou|ew': u
  '(?<=[aeiou][^aeiou ])e\b': ''
  '(?<=[aeiou])h': ''

homophones:
  - Catherine Katherine Kathryn Katharine Catharine
  - John Jon
  - Ann Anne
  - Lynn Lynne
  - Christy Christie Kristy Kristie
  - Ronny Ronnie
  - Johnny Johnnie
  - Tommy Tommie
  - Vicky Vickie
  - Jody Jodie
  - Jenny Jennie
  - Kerry Kerri
  - Sherry Sheri
  - Lesley Leslie
  - Corey Cory
  - Stephen Steven
  - Sean Shaun Shawn
  - Geoffrey Jeffrey Jeffery
  - Geoff Jeff
  - Philip Phillip
  - Alan Allan Allen
  - Alison Allison
  - Neil Neal
  - Stuart Stewart
  - Claire Clare
  - Rachel Rachael
  - Teresa Theresa
  - Nicholas Nicolas
  - Lindsay Lindsey
  - Tracy Tracey
  - Stacy Stacey
  - Ashley Ashleigh
  - Hayley Hailey Haley
  - Caitlin Kaitlyn Katelyn
  - Megan Meghan
  - Lily Lilly
  - Zoe Zoey
  - Abby Abbie Abbey
  - Kristin Kristen
  - Christina Kristina
  - Christopher Kristopher
  - Chris Kris
  - Isabel Isobel
  - Eleanor Elinor
  - Dennis Denis
  - Mohammed Mohamed Muhammad Mohammad
  - Clark Clarke
  - Green Greene
  - Brown Browne
  - Cook Cooke
  - Moore More
  - Reid Reed Read
  - Gray Grey
  - Lee Leigh
  - Kelly Kelley
  - Thompson Thomson
  - Stevens Stephens
  - Stevenson Stephenson
  - Phillips Philips
  - Elliott Eliot
  - Pierce Pearce
  - MacDonald McDonald
  - MacKenzie McKenzie

given_names: >-
  Aaron Abigail Adam Adrian Aidan Aisha Alan Albert Alec Alex Alexa Alexander Alexandra Alexis Alfie Ali Alice Alicia
  Alison Alyssa Amanda Amber Amelia Amir Amy Andrea Andrew Andy Angela Ann Anna Anne Annie Anthony April Archie Arthur
  Ashley Austin Ava Barbara Barry Bella Ben Benjamin Bernard Beth Bethany Betty Beverly Bill Billy Blake Bob Bobby
  Bonnie Brad Bradley Brandon Brenda Brendan Brent Brett Brian Brianna Brittany Bruce Caleb Callum Cameron Carl Carla
  Carlos Carly Carmen Carol Caroline Carolyn Carrie Casey Catherine Cathy Charlene Charles Charlie Charlotte Cheryl
  Chloe Chris Christian Christina Christine Christopher Christy Cindy Claire Cody Colin Connie Connor Corey Craig
  Crystal Cynthia Daisy Dale Dan Dana Daniel Danielle Danny Darren Dave David Dawn Dean Debbie Deborah Debra Denise
  Dennis Derek Devin Diana Diane Dominic Don Donald Donna Doris Dorothy Douglas Dustin Dylan Eddie Edward Edwin Eileen
  Elaine Eleanor Elijah Eliza Elizabeth Ella Ellen Ellie Emily Emma Eric Erica Erin Ethan Eva Evan Eve Evelyn Fatima
  Fiona Frances Francis Frank Fred Freya Gabriel Gail Gary Gavin Gemma George Georgia Gerald Gillian Gina Glenn Gloria
  Gordon Grace Graham Grant Gregory Hannah Harold Harriet Harry Hayden Hazel Heather Helen Henry Holly Howard Hugh Ian
  Irene Isaac Isabel Isabella Isla Ivan Ivy Jack Jackie Jackson Jacob Jacqueline Jade Jake James Jamie Jane Janet Janice
  Jared Jasmine Jason Jay Jayden Jean Jeffrey Jenna Jennifer Jenny Jeremy Jerry Jesse Jessica Jill Jim Jimmy Joan Joanna
  Joanne Jodie Joe Joel John Johnny Jonathan Jordan Jose Joseph Joshua Joy Joyce Juan Judith Judy Julia Julian Julie
  June Justin Karen Kate Kathleen Katie Katrina Kayla Keith Kelly Kelsey Ken Kenneth Kerry Kevin Kieran Kim Kimberly
  Kirsty Kristen Kyle Kylie Larry Laura Lauren Laurie Lawrence Leah Lee Leo Leonard Leslie Lewis Liam Lillian Lily
  Linda Lisa Logan Lori Lorraine Louis Louise Lucas Lucy Luis Luke Lydia Lynn Madison Maggie Malcolm Mandy Marcia Marcus
  Margaret Maria Marian Marilyn Marissa Mark Martha Martin Marvin Mary Mason Matthew Maureen Max Maya Megan Melanie
  Melinda Melissa Melvin Mia Michael Michelle Mike Millie Miranda Mitchell Mohammed Molly Monica Morgan Nancy Naomi
  Natalie Natasha Nathan Neil Nicholas Nick Nicola Nicole Nigel Noah Nora Norma Norman Oliver Olivia Omar Oscar Owen
  Pamela Patricia Patrick Paul Paula Peggy Penny Peter Philip Phoebe Polly Poppy Priya Rachel Ralph Randy Ray Raymond
  Rebecca Richard Rick Ricky Riley Rita Rob Robert Roberta Robin Roger Ron Ronald Rory Rosa Rose Rosie Ross Roy Ruby
  Russell Ruth Ryan Sally Sam Samantha Samuel Sandra Sandy Sarah Scott Sean Shane Shannon Sharon Sheila Shelly Sherry
  Shirley Simon Sonia Sophia Sophie Stacy Stanley Stella Stephanie Stephen Steve Stuart Sue Susan Suzanne Sylvia Tammy
  Tanya Tara Taylor Ted Teresa Terry Theo Thomas Tiffany Tim Timothy Tina Toby Todd Tom Tommy Tony Tracy Travis Trevor
  Troy Tyler Valerie Vanessa Vicky Victor Victoria Vincent Virginia Walter Wanda Warren Wayne Wendy Will William Zachary
  Kara Tonya Wesley Zara Zoe
