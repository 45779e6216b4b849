import java.io.FileReader;
import java.util.Arrays;
import weka.attributeSelection.BestFirst;
import weka.attributeSelection.CfsSubsetEval;
import weka.classifiers.trees.M5P;
import weka.core.Instances;
import weka.filters.Filter;
import weka.filters.unsupervised.attribute.NumericToNominal;

/**
 * For each ARFF file, prints a line of JSON: what Weka's CFS selects from the training rows, with
 * and without locally predictive features, and its M5P's predictions for the other rows.
 * The relation's name is the number of training rows.
 */
public class Weka {
    public static void main(String[] files) throws Exception {
        for (String file : files) {
            Instances all = new Instances(new FileReader(file));
            all.setClassIndex(all.numAttributes() - 1);
            int size = Integer.parseInt(all.relationName());
            Instances training = new Instances(all, 0, size);
            M5P tree = new M5P();
            tree.buildClassifier(training);
            double[] predictions = new double[all.numInstances() - size];
            for (int i = 0; i < predictions.length; i++) {
                predictions[i] = tree.classifyInstance(all.instance(size + i));
            }
            System.out.printf(
                "{\"local\": %s, \"search\": %s, \"predictions\": %s}%n",
                select(training, true), select(training, false), Arrays.toString(predictions));
        }
    }

    static String select(Instances training, boolean locally) throws Exception {
        Instances data = new Instances(training);
        data.setClassIndex(-1);
        NumericToNominal classes = new NumericToNominal();
        classes.setAttributeIndices("last");
        classes.setInputFormat(data);
        data = Filter.useFilter(data, classes);
        data.setClassIndex(data.numAttributes() - 1);
        CfsSubsetEval cfs = new CfsSubsetEval();
        cfs.setLocallyPredictive(locally);
        cfs.buildEvaluator(data);
        return Arrays.toString(cfs.postProcess(new BestFirst().search(cfs, data)));
    }
}
