/** Common first names that are seldom surnames, as `foldName` spells them. They tell "Keller Mia" from "Mia Keller". */
export const FIRST_NAMES: ReadonlySet<string> = new Set(
  `aarav aditya adrian agnieszka ahmet aisha alejandro aleksandr aleksandra alessandro alex alexandra alexei alice
  alicia amelia amelie ana ananya andrea andreas andrei andrew anna anne annika antoine antonia antonio arjun artem
  artur ava aydan ayla aylin aynur aysel aysu bas ben bram camille carla carlos carmen caroline charlotte chiara
  chloe chris christoph clara daan daria diana diego dmitry dominik elchin elcin elena elif elin elisa elisabeth
  elizabeth ella elnur elvin emil emilia emily emin emma eric erik eva fabian fatima felix femke fenna fidan filip
  finn fleur florian francesco frida giovanni giulia greta gunay hanna hannah hans harry helena hugo ida igor ilqar
  ines irina isabel isabella ivan jack jakob jakub jan jana javier jens jeroen jesse joao johanna johannes john
  jonas joost jorge joris jose josef juan julia julian julie jurgen kacper karl katarzyna katharina kevin klara
  krzysztof lara lars laura lea leah lena leo leonie leyla liam lieke lily lina linda lisa lotte louise luca lucia
  lucy luis luisa lukas luuk maarten magnus maja manuel marco marek maria marie mario marko markus marta matej
  mateusz mats matteo matthew matthias max maxim maximilian maya mehmet mia michal miguel mikhail mila milan moritz
  murad natalia nicole niels nigar nihad niklas nikita nils nina noa noah nora olga olivia ondrej orxan oskar pablo
  paula pavel pedro peter petr philipp pieter piotr priya rafael rahul rauf rohan ruben sam samir sanne sara sarah
  sebastian sem sergey sofia sofie sophia sophie stefan stijn sven tess theo thijs tim timo tobias tom tomasz tural
  victoria viktor vladimir vuqar willem wojciech wouter yusuf zehra zeynep zoe zofia александр алексеи андреи анна
  артем дарья дмитрии екатерина елена иван максим мария михаил никита ольга сергеи софия`.split(/\s+/),
)
